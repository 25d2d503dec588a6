// format: 1
// title: Ids that are equal and hash differently may or may not be found again
// hazard: inconsistent-hash
import SwiftUI

struct Item: Equatable, Hashable {
  let number: Int

  static func == (lhs: Item, rhs: Item) -> Bool { true }
}

struct Screen: View {
  let item = Item(number: 1)

  var body: some View {
    Text("a").id(item)
    Text("a").id(Item(number: 0))
  }
}

// expect: evaluated Screen 1
// expect: screen "a", "a"
// expect: commits 2
