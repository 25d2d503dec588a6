// format: 1
// title: Row left 'level' behind, and that is not reported
// invariant: left-behind-state-is-reported
// fault: overlook-seeded-state
// seed: 1, case 135
// profiles: eager
import SwiftUI

struct Item<Value> {
  let value: Value
}

struct Row: View {
  let number: Item<Int>
  @State var level = 0

  var body: some View { Text("\(level)").task { level = number.value } }
}

struct Screen: View {
  @State var score: Int = 0

  var body: some View { Row(number: Item(value: score)) }
}

// step: Screen.score += 1
