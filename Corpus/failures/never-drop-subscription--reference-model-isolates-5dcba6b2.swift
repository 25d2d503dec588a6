// format: 1
// title: Screen ran, though it does not read what was written
// invariant: reference-model-isolates
// fault: never-drop-subscription
// seed: 1, case 1365
import Observation
import SwiftUI

@Observable
final class Model {
  var ratio = 0.0
  var title = "a"
}

struct Row: View {
  let model: Model

  var body: some View { EmptyView() }
}

struct Screen: View {
  let model2 = Model()

  var body: some View {
    Row(model: model2)
    if model2.title == "a" {
      Text("\(model2.ratio)")
    }
  }
}

// step: Screen.model2.title = "b"
// step: Screen.model2.ratio = 1.0
