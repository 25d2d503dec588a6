// format: 1
// title: A view in nested rows is reset when its branch changes, though only one arm has a modifier
// invariant: resets-are-reported
import SwiftUI

struct Counter: View {
  @State var count = 0

  var body: some View { Text("\(count)") }
}

struct Styling: ViewModifier {
  func body(content: Content) -> some View { content }
}

struct Screen: View {
  @State var isPlain = true

  var body: some View {
    ForEach([7], id: \.self) { _ in
      if isPlain {
        ForEach(0..<1) { _ in Counter() }
      } else {
        ForEach(0..<1) { _ in Counter() }.modifier(Styling())
      }
    }
  }
}

// step: Screen.isPlain = false
// expect: reset Counter
