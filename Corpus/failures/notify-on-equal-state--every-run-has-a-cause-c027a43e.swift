// format: 1
// title: Screen ran for a change that it does not depend on
// invariant: every-run-has-a-cause
// fault: notify-on-equal-state
// seed: 1, case 8
import SwiftUI

struct Screen: View {
  @State private var ratio = 0.0

  var body: some View { Text("\(ratio)") }
}

// step: Screen.ratio = 0.0
