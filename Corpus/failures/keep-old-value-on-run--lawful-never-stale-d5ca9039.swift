// format: 1
// title: Row has stale structure, though nothing hides a change
// invariant: lawful-never-stale
// fault: keep-old-value-on-run
// seed: 1, case 30
import Observation
import SwiftUI

enum Mode { case busy }

@Observable
final class Model {
  var mode: Mode? = .busy
}

struct Row: View {
  let model: Model
  let mode: Mode?

  var body: some View {
    if mode != nil {
      Text("\(model.mode)")
    }
  }
}

struct Screen: View {
  let model = Model()

  var body: some View { Row(model: model, mode: model.mode) }
}

// step: Screen.model.mode = nil
