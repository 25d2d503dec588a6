// format: 1
// title: A row is reset when a like object with a new id takes its place
import SwiftUI

final class Item: Identifiable {
  let id = UUID()
  let name: String
  init(name: String) { self.name = name }
}

struct Row: View {
  let name: String
  @State var c = 0

  var body: some View { Text("\(name) \(c)") }
}

struct Root: View {
  @State var items = [Item(name: "a")]

  var body: some View { ForEach(items) { Row(name: $0.name) } }
}

// step: Root.items = [Item(name: "a")]
// expect: reset Row
