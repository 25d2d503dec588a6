import SwiftUI

enum Shelf: String {
  case fiction, other
  init?(_ name: String) { self.init(rawValue: name) }
  init?(rawValue: String?) { self.init(rawValue: rawValue ?? "other") }
}

struct Header: View {
  let title: LocalizedStringKey
  init(title: String) { self.init(title: LocalizedStringKey(title)) }
  init(title: LocalizedStringKey) { self.title = title }
  var body: some View { Text(title) }
}

struct Screen: View {
  var body: some View { Header(title: Shelf("fiction")?.rawValue ?? "none") }
}
// expect: screen "fiction"
