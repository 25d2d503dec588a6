// format: 1
// title: Row ran, though it does not read what was written
// invariant: reference-model-isolates
// fault: notify-on-same-object
// seed: 1, case 212
// profiles: opt-in
import Observation
import SwiftUI

final class Storage {
  let number = 0
}

@Observable
final class Model {
  var storage = Storage()
}

struct Row: View {
  let model: Model

  var body: some View { Divider().opacity(model.storage.number == 0 ? 0 : 0) }
}

struct Screen: View {
  let model2 = Model()

  var body: some View { Row(model: model2) }
}

// step: Row.model.storage = Row.model.storage
