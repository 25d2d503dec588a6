// format: 1
// title: A model's partial == leaves a view stale that has no == of its own
// hazard: partial-model-equality
import SwiftUI

struct Item: Equatable {
  let number: Int

  static func == (lhs: Item, rhs: Item) -> Bool { true }
}

struct Row: View {
  let item: Item

  var body: some View { Text("\(item)") }
}

struct Screen: View {
  @State private var level = 0

  var body: some View { Row(item: Item(number: level)) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "Item(number: 0)"
// expect: commits 1
// step: Screen.level = 1
// expect: evaluated Row 0, Screen 1
// expect: screen "Item(number: 0)"
// expect: stale Row
// expect: reset none
// expect: commits 0
