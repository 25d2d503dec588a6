// format: 1
// title: A binding into another constant is unequal, though it carries the same value
// profiles: measured-6.0
import SwiftUI

enum Mode { case idle, busy }

final class Model {
  var modes: [Mode] = [.idle]
}

struct Badge: View {
  @Binding var mode: Mode

  var body: some View { Button("a") { mode = Mode.busy } }
}

struct Row: View {
  @Binding var model: Model

  var body: some View { Badge(mode: $model.modes[0]) }
}

struct Screen: View {
  @State var numbers: [Int] = []

  var body: some View {
    Text("\(numbers)")
    Row(model: .constant(Model()))
  }
}

// step: Screen.numbers.insert(0, at: 0)
// expect: evaluated Screen 1, Row 1, Badge 1
// expect: stale none
