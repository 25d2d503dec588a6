import SwiftUI

struct Note: View {
  @State private var draft = ""

  var body: some View { TextField("Note", text: $draft) }
}

struct Desk: View {
  @State private var page = 1

  var body: some View {
    Note().id(UUID())
    Button("Page \(page)") { page += 1 }
  }
}
