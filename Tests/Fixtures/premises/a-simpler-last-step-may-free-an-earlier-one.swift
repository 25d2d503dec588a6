// format: 1
// title: A step may be left over once a later one has been made simpler
// invariant: findings-follow-their-steps
// profiles: measured
import SwiftUI

struct Item {
  var value: Int = 0
  var other: Int = 0
}

struct Row: View {
  let input: (() -> Int)?

  var body: some View {
    Text("\(input!())")
    Text("\(input!()) \(input!())")
  }
}

struct Screen: View {
  @State private var count: Item = Item()

  var body: some View {
    count.other != 1
      ? AnyView(
        Row(
          input: Optional({ count.other })
        ))
      : AnyView(
        Row(
          input: Optional({ count.other })
        ).padding())
  }
}

// step: Screen.count.value += 1
// step: Screen.count.value += 1
// step: Screen.count.value += 1; Screen.count = Item()
