// format: 1
// title: Screen ran for a change that it does not depend on
// invariant: every-run-has-a-cause
// fault: track-defaults
// seed: 1, case 195
import SwiftUI

struct Screen: View {
  var body: some View {
    Button("Tap") { UserDefaults.standard.set(0, forKey: "launches") }
    UserDefaults.standard.integer(forKey: "launches") > 0 ? AnyView(Group {}) : AnyView(Group {})
  }
}

// step: tap "Tap"
