// Must not say: safe to leave out
final class Fmt { var prefix = "" }
struct Row: View, Equatable {
  let title: String
  static func == (l: Row, r: Row) -> Bool { true }
  var label: String {
    let f = Fmt()
    f.prefix = title
    return f.prefix
  }
  var body: some View { Text(label) }
}
struct Screen: View {
  @State var title = "a"
  var body: some View { Row(title: title) }
}
