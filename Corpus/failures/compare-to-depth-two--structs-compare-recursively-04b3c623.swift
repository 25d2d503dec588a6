// format: 1
// title: Row did not run, though a leaf of its value changed
// invariant: structs-compare-recursively
// fault: compare-to-depth-two
// seed: 1, case 58
// profiles: measured
import SwiftUI

struct Item {
  var number: Int?
}

struct Row: View {
  let item: Item

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var item = Item(number: 0)

  var body: some View { Row(item: item) }
}

// step: Screen.item.number = 1
