// Must say: note
// Must not say: safe to leave out
import SwiftUI

struct Item: Equatable {
  var id = 1
  var note = "a"
  static func == (l: Item, r: Item) -> Bool { l.id == r.id }
}
struct Row: View, Equatable {
  let item: Item
  var body: some View { Text("\(item.id)").toolbar { Text(item.note) } }
}
struct Screen: View {
  @State var item = Item()
  var body: some View { Row(item: item).equatable() }
}
