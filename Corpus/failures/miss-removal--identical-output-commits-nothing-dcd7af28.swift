// format: 1
// title: The primitives changed, with 0 commits
// invariant: identical-output-commits-nothing
// fault: miss-removal
// seed: 1, case 56
import SwiftUI

struct Row: View {
  var body: some View { Text("a") }
}

struct Screen: View {
  @State private var isOn = true

  var body: some View {
    if isOn {
      Row()
    }
  }
}

// step: Screen.isOn = false
