// format: 1
// title: Row has stale structure, though nothing hides a change
// invariant: macro-keeps-views-fresh
// fault: equality-blocks-sources
// seed: 1, case 21
import Observation
import SwiftUI

@Observable
final class Store {
  var title = "a"
}

final class Model {
  let store = Store()
}

extension EnvironmentValues {
  @Entry var theme = "a"
}

@Equatable
struct Row: View {
  @Environment(\.theme) private var theme

  var body: some View { Text("a").id(theme) }
}

struct Screen: View {
  let model = Model()

  var body: some View { Row().environment(\.theme, model.store.title) }
}

// step: Screen.model.store.title = "b"
