// format: 1
// title: A row is built again for what it read, though its view is skipped
// profiles: measured
import Observation
import SwiftUI

@Observable
final class Model {
  var title = "b"
}

struct Row: View, Equatable {
  let models: [Model]
  let note: String

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View {
    ForEach(models.indices, id: \.self) { index in Text("\(models[index].title)") }
    Text("\(note)")
  }
}

struct Screen: View {
  let models: [Model] = [Model()]

  var body: some View { Row(models: models, note: models[0].title) }
}

// step: Screen.models[0].title = "a"
// expect: evaluated Screen 1, Row 0
// expect: screen "a", "b"
// expect: stale Row
