// format: 1
// title: Screen ran, though it does not read what was written
// invariant: reference-model-isolates
// fault: observe-whole-object
// seed: 1, case 3
import Observation
import SwiftUI

@Observable
final class Store {
  var title = "a"
  var note = "b"
}

final class Model {}

struct Badge: View {
  let model: Model

  var body: some View { EmptyView() }
}

struct Row: View {
  let title: String

  var body: some View { Badge(model: Model()) }
}

struct Screen: View {
  let store = Store()

  var body: some View { Row(title: store.title) }
}

// step: Screen.store.note = "a"
