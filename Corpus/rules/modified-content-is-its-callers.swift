// format: 1
// title: What is stale in a modifier's content is blamed on the view that wrote it
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Framed: ViewModifier {
  func body(content: Content) -> some View { content.padding() }
}

struct Screen: View {
  @State private var count = 1

  var body: some View {
    ForEach(0..<count) { Text("\($0)") }.modifier(Framed()).modifier(Framed())
  }
}

// step: Screen.count = 2
// expect: screen "0"
// expect: stale Screen
