// format: 1
// title: The step does not write what its source says
// invariant: writes-follow-the-source
// fault: store-equal-write
// seed: 1, case 27
// profiles: measured
import SwiftUI

struct Screen: View {
  @State var title = "a"

  var body: some View { EmptyView() }
}

// step: Screen.title = "a"
