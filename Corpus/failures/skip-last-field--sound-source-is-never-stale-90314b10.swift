// format: 1
// title: Screen is stale, though the source is sound
// invariant: sound-source-is-never-stale
// fault: skip-last-field
// seed: 1, case 7
// profiles: measured
import SwiftUI

struct Screen: View {
  @State var isOn = true

  var body: some View { ForEach(0..<1) { number in Text("\(isOn)") } }
}

// step: Screen.isOn.toggle(); Screen.isOn.toggle(); Screen.isOn.toggle()
