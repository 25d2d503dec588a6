// format: 1
// title: An optional of plain data is plain data
// profiles: measured
import SwiftUI

struct Item: Equatable {
  var n: Int
  static func == (lhs: Item, rhs: Item) -> Bool { true }
}
struct Row: View {
  let item: Item?
  var body: some View { Text("\(item?.n ?? 0)") }
}
struct Screen: View {
  @State var n = 0
  var body: some View { Row(item: Item(n: n)) }
}
// step: Screen.n = 1
// expect: screen "1"
