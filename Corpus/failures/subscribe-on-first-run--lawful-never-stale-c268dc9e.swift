// format: 1
// title: Screen has stale structure, though nothing hides a change
// invariant: lawful-never-stale
// fault: subscribe-on-first-run
// seed: 1, case 21
import Observation
import SwiftUI

@Observable
final class Store {
  var title = "a"
}

final class Model: ObservableObject {
  @Published var store = Store()
}

extension EnvironmentValues {
  @Entry var theme = "a"
}

struct Row: View {
  @Environment(\.theme) private var theme

  var body: some View { Text("a").id(theme) }
}

struct Screen: View {
  @StateObject private var model = Model()

  var body: some View { Row().environment(\.theme, model.store.title) }
}

// step: Screen.model.store = Store()
// step: Screen.model.store.title = "b"
