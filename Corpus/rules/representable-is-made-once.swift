// format: 1
// title: A representable is made once, and updated when a body would run
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Caption: NSViewRepresentable {
  let text: String

  func makeNSView(context: Context) -> NSTextField { NSTextField() }
  func updateNSView(_ view: NSTextField, context: Context) { view.stringValue = text }
}

struct Screen: View {
  @State private var text = "a"
  @State private var other = 0

  var body: some View {
    Text("\(other)")
    Caption(text: text)
  }
}

// step: Screen.other = 1
// expect: evaluated Caption 0
// step: Screen.text = "b"
// expect: evaluated Caption 1
// expect: screen "1", "b"
