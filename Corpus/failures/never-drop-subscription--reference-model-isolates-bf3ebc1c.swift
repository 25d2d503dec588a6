// format: 1
// title: Row ran, though it does not read what was written
// invariant: reference-model-isolates
// fault: never-drop-subscription
// seed: 1, case 269
import Observation
import SwiftUI

@Observable
final class Model {
  var isOn: Bool
  let isOpen: Bool

  init(isOn: Bool, isOpen: Bool) {
    self.isOn = isOn
    self.isOpen = isOpen
  }
}

struct Row: View {
  let model: Model
  let model2: Model

  var body: some View {
    Text("a").onChange(of: model.isOpen) { new in model.isOn.toggle() }
    Text("\(model2.isOn)")
  }
}

struct Screen: View {
  @State var model = Model(isOn: false, isOpen: true)

  var body: some View { Row(model: model, model2: model) }
}

// step: Screen.model = Model(isOn: false, isOpen: false)
