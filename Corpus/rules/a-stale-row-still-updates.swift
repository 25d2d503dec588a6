// format: 1
// title: A row that should be gone still follows what it read
// profiles: measured
import Observation
import SwiftUI

@Observable
final class Model {
  var numbers: [Int] = []
}

@Equatable
struct Row: View {
  @SkipEquatable let models: [Model]

  var body: some View { ForEach(models.indices) { index in Text("\(models[0].numbers)") } }
}

struct Screen: View {
  let models: [Model] = [Model()]

  var body: some View { Row(models: models.filter({ $0.numbers.isEmpty })) }
}

// step: Row.models[0].numbers.insert(0, at: 0)
// expect: screen "[0]"
// expect: stale Row
