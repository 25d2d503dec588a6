import SwiftUI

struct Note: View {
  @State private var draft = ""

  var body: some View { TextField("Note", text: $draft) }
}

struct Desk: View {
  @State private var isWide = false

  var body: some View {
    Toggle("Wide", isOn: $isWide)
    Note().frame(width: isWide ? 600 : 300)
  }
}
