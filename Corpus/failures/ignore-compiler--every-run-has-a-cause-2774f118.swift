// format: 1
// title: Screen did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: ignore-compiler
// seed: 1, case 523
// profiles: measured-6.0
import Observation
import SwiftUI

final class Storage {
  let isOn = false
}

@Observable
final class Model {
  var storage = Storage()
}

struct Screen: View {
  let model = Model()

  var body: some View { Text("a").opacity(model.storage.isOn ? 0 : 0) }
}

// step: Screen.model.storage = Screen.model.storage
