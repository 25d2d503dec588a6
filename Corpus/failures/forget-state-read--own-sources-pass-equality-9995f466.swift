// format: 1
// title: Row did not run, though one of its own sources changed
// invariant: own-sources-pass-equality
// fault: forget-state-read
// seed: 1, case 1220
import SwiftUI

enum Mode { case idle, busy }

struct Row: View, Equatable {
  let mode: Mode
  @State private var number = 0

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { false }

  var body: some View {
    if mode == .busy {
      Text("\(number)")
    }
  }
}

struct Screen: View {
  @State private var mode = Mode.busy

  var body: some View { Row(mode: mode) }
}

// step: Screen.mode = .idle
// step: Row.number = 1
