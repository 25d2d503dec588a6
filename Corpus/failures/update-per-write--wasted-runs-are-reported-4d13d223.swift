// format: 1
// title: 2 runs are called wasted, and the screens show 1
// invariant: wasted-runs-are-reported
// fault: update-per-write
// seed: 1, case 7
// profiles: measured
import SwiftUI

struct Screen: View {
  @State var isOn = true

  var body: some View { Text("\(isOn)") }
}

// step: Screen.isOn.toggle(); Screen.isOn.toggle()
