// format: 1
// title: Badge has stale structure, though nothing hides a change
// invariant: lawful-never-stale
// fault: farthest-environment
// seed: 1, case 21
import SwiftUI

final class Store {
  let title = "b"
}

final class Model: ObservableObject {
  let store = Store()
}

extension EnvironmentValues {
  @Entry var theme = "a"
}

struct Badge: View {
  @Environment(\.theme) private var theme

  var body: some View { Text("a").id(theme) }
}

struct Row: View {
  @EnvironmentObject private var model: Model

  var body: some View { Badge().environment(\.theme, model.store.title) }
}

struct Screen: View {
  let model = Model()

  var body: some View { Group { Row().environment(\.theme, "a") }.environmentObject(model) }
}
