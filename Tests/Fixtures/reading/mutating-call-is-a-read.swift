// invariant: lawful-never-stale
struct Item: Equatable {
  var tags: [String]
  static func == (l: Item, r: Item) -> Bool { true }
  var last: String {
    var c = self
    return c.tags.removeLast()
  }
}
struct Row: View {
  let item: Item
  var body: some View { Text(item.last) }
}
struct Screen: View {
  @State var tag = "a"
  var body: some View { Row(item: Item(tags: [tag])) }
}
// step: Screen.tag = "b"
// expect: stale Row
