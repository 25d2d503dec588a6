// format: 1
// title: Row did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: closures-always-equal
// seed: 1, case 18
import SwiftUI

enum Mode { case idle, done }

struct Row: View {
  let action: () -> Void

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var mode = Mode.idle

  var body: some View { Row(action: { [mode] in print(mode) }) }
}

// step: Screen.mode = .done
