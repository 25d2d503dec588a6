// format: 1
// title: Row was equal by members, which the rules do not say
// invariant: comparisons-follow-the-rules
// fault: optionals-are-not-plain
// seed: 1, case 15
// profiles: measured
import SwiftUI

struct Item: Equatable {
  let number: Int

  static func == (lhs: Item, rhs: Item) -> Bool { true }
}

struct Row: View {
  let item: Item?

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var level: Int = 0

  var body: some View { Row(item: Item(number: level)) }
}

// step: Screen.level += 1
