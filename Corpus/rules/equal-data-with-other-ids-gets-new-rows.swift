// format: 1
// title: A ForEach whose elements now have other ids does not keep its rows
// profiles: measured
import SwiftUI

final class Item: Identifiable { var id = 1 }

struct Row: View {
  @State var c = 0

  var body: some View { Text("c \(c)") }
}

struct Root: View {
  @State var items = [Item()]
  @State var n = 0

  var body: some View {
    Text("n \(n)")
    ForEach(items) { _ in Row() }
  }
}

// step: Row.c = 5
// step: Root.items[0].id = 2; Root.n = 1
// expect: screen "n 1", "c 0"
