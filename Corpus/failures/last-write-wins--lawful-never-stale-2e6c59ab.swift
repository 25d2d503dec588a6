// format: 1
// title: Screen has stale structure, though nothing hides a change
// invariant: lawful-never-stale
// fault: last-write-wins
// seed: 1, case 17
import SwiftUI

struct Screen: View {
  @State private var isOn = true

  var body: some View { isOn ? AnyView(Group {}) : AnyView(Text("a")) }
}

// step: Screen.isOn.toggle(); Screen.isOn = false
