// format: 1
// title: A write that == calls no change notifies nobody
// hazard: swallowed-write
import SwiftUI

struct Item: Equatable {
  var number: Int?

  static func == (lhs: Item, rhs: Item) -> Bool { true }
}

struct Screen: View {
  @State private var item = Item()

  var body: some View { Text("\(item)") }
}

// expect: evaluated Screen 1
// expect: screen "Item(number: nil)"
// expect: commits 1
// step: Screen.item.number = 0
// expect: evaluated Screen 0
// expect: screen "Item(number: nil)"
// expect: stale Screen
// expect: reset none
// expect: commits 0
