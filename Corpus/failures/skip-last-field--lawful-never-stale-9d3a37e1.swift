// format: 1
// title: Row has stale structure, though nothing hides a change
// invariant: lawful-never-stale
// fault: skip-last-field
// seed: 1, case 2
// profiles: opt-in
import SwiftUI

struct Row: View {
  let isOn: Bool

  var body: some View {
    if isOn {
      Text("a")
    }
  }
}

struct Screen: View {
  @State private var isOn = false

  var body: some View { Row(isOn: isOn) }
}

// step: Screen.isOn.toggle()
