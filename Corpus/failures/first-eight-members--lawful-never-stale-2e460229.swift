// format: 1
// title: Row was equal by members, which the rules do not say; so Row has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: first-eight-members
// seed: 1, case 5
// profiles: opt-in
import SwiftUI

struct Order<Value> {}

struct Item<Value> {}

struct Row: View {
  let number: Int
  let level: Int
  let score: Int
  let total: Int
  let number2: Int
  let number3: Int
  let number4: Int
  let number5: Item<Order<Int>>
  let value: (Int, (Int, Int))

  var body: some View { Text("\([(0, value)])") }
}

struct Screen: View {
  @State var number6: Int = 0

  var body: some View {
    Row(
      number: 0,
      level: 0,
      score: 0,
      total: 0,
      number2: 0,
      number3: 0,
      number4: 0,
      number5: Item(),
      value: (0, (0, number6))
    )
  }
}

// step: Screen.number6 = 1
