// format: 1
// title: The step does not write what its source says
// invariant: writes-follow-the-source
// fault: add-is-not-in-place
// seed: 1, case 63
// profiles: measured-6.0
import SwiftUI

struct Screen: View {
  @State var number = 0

  var body: some View { EmptyView() }
}

// step: Screen.number += 0
