// format: 1
// title: Item did not run, though a body would have
// invariant: representable-updates-like-a-body
// fault: representables-always-equal
// seed: 2, case 12
import SwiftUI

enum Mode { case idle, busy }

struct Item: NSViewRepresentable {
  let mode: Mode

  func makeNSView(context: Context) -> NSTextField {
    let view = NSTextField()
    return view
  }

  func updateNSView(_ view: NSTextField, context: Context) {}
}

struct Screen: View {
  @State var mode: Mode = .busy

  var body: some View { Item(mode: mode) }
}

// step: Screen.mode = .idle
