// format: 1
// title: Screen did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: forget-state-read
// seed: 1, case 134
import SwiftUI

enum Mode { case busy, done }

struct Screen: View {
  @State var modes: [Mode] = [.busy]
  @State var isPresented = false

  var body: some View {
    Text("a").sheet(isPresented: $isPresented) {
      Button("Close 1") { isPresented = false }
      ForEach(modes.indices) { index in EmptyView() }
    }
  }
}

// step: Screen.isPresented = true
// step: Screen.modes[0] = .done
// step: tap "Close 1"
// step: Screen.modes[0] = .busy
