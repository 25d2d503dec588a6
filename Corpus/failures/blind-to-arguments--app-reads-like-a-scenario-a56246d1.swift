// format: 1
// title: As an app it has another trace
// invariant: app-reads-like-a-scenario
// fault: blind-to-arguments
// seed: 1, case 15
// profiles: measured
import SwiftUI

final class Model {
  var isOn = false
}

struct Screen: View {
  let model = Model()

  var body: some View { Image("\(model.isOn)") }
}

// step: Screen.model.isOn = true
