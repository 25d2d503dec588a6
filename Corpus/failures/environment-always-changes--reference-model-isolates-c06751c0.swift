// format: 1
// title: Row ran, though it does not read what was written
// invariant: reference-model-isolates
// fault: environment-always-changes
// seed: 1, case 21
// profiles: opt-in
import Observation
import SwiftUI

@Observable
final class Store {
  var title = "a"
}

final class Model: ObservableObject {
  let store = Store()
}

extension EnvironmentValues {
  @Entry var theme = "a"
}

struct Badge: View {
  let model: Model

  var body: some View { EmptyView() }
}

struct Row: View {
  @EnvironmentObject private var model: Model

  var body: some View { Badge(model: model) }
}

struct Screen: View {
  let model = Model()
  let model2 = Model()

  var body: some View {
    Group { Row().environment(\.theme, model2.store.title) }.environmentObject(model)
  }
}

// step: Screen.model2.store.title = "b"
