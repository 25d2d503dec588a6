// format: 1
// title: An equal value that is assigned to a @Model still notifies
import SwiftUI
import SwiftData

@Model final class Item {
  var n: Int
  init(n: Int) { self.n = n }
}

struct Root: View {
  @State var item = Item(n: 1)

  var body: some View { Text("n \(item.n)") }
}

// step: Root.item.n = 1
// expect: evaluated Root 1
