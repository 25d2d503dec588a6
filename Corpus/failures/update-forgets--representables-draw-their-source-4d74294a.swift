// format: 1
// title: Meter does not draw what its make and its updates have assigned
// invariant: representables-draw-their-source
// fault: update-forgets
// seed: 1, case 2361
// profiles: opt-in
import SwiftUI

struct Meter: NSViewRepresentable {
  let number: Int

  func makeNSView(context: Context) -> NSTextField {
    let view = NSTextField()
    return view
  }

  func updateNSView(_ view: NSTextField, context: Context) {
    if number == 0 {
      view.tag = 0
    }
  }
}

struct Screen: View {
  @State var level: Int = 0

  var body: some View { Meter(number: level) }
}

// step: Screen.level = 1
