// format: 1
// title: The primitives changed, with 0 commits
// invariant: identical-output-commits-nothing
// fault: modifier-stops-at-child
// seed: 1, case 28
import SwiftUI

struct Row: View {
  var body: some View { Text("a") }
}

struct Screen: View {
  @State private var isOn = false

  var body: some View { Row().opacity(isOn ? 1 : 0) }
}

// step: Screen.isOn.toggle()
