import SwiftUI

struct Card<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View {
    HStack { content }.framed()
  }
}

private struct Framed: ViewModifier {
  @Environment(\.colorScheme) private var scheme

  func body(content: Content) -> some View {
    content.padding().background(scheme == .dark ? Color.black : Color.white)
  }
}

extension View {
  func framed() -> some View { modifier(Framed()) }
}
