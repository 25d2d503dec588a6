// format: 1
// title: What a representable sets up only when it is made is left behind when an input changes
// hazard: stale-representable
import SwiftUI

struct Item: NSViewRepresentable {
  let isOn: Bool

  func makeNSView(context: Context) -> NSTextField {
    let view = NSTextField()
    view.stringValue = "\(isOn)"
    return view
  }

  func updateNSView(_ view: NSTextField, context: Context) {}
}

struct Screen: View {
  @State var isOn = false

  var body: some View { Item(isOn: isOn) }
}

// expect: evaluated Item 1, Screen 1
// expect: screen "false"
// expect: commits 1
// step: Screen.isOn = true
// expect: evaluated Item 1, Screen 1
// expect: screen "false"
// expect: stale none
// expect: reset none
// expect: commits 0
