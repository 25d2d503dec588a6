// format: 1
// title: Row has stale action, though nothing hides a change
// invariant: lawful-never-stale
// fault: bindings-by-root
// seed: 1, case 268
import Observation
import SwiftUI

@Observable
final class Model {
  var isOn = true
  var isOpen = true
}

struct Badge: View {
  let model: Model
  let model2: Model

  var body: some View {
    Button("a") {}.onChange(of: model.isOpen) { new in model.isOn.toggle() }
    Button("a") { model2.isOpen.toggle() }
  }
}

struct Row: View {
  @Binding var model: Model

  var body: some View { Badge(model: Model(), model2: model) }
}

struct Screen: View {
  @State var models: [Model] = [Model(), Model()]
  let model = Model()

  var body: some View {
    Row(model: $models[model.isOn ? 1 : 0])
    Badge(model: model, model2: model)
  }
}

// step: tap [3]
