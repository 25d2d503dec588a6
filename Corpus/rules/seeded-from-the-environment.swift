// format: 1
// title: State that is copied from the environment is left behind
// hazard: seeded-state
import SwiftUI

extension EnvironmentValues {
  @Entry var level = 0
}

struct Row: View {
  @Environment(\.level) var level
  @State private var copy = 0
  var body: some View { Text("\(copy)").onAppear { copy = level } }
}
struct Screen: View {
  @State var n = 0
  var body: some View { Row().environment(\.level, n) }
}
// step: Screen.n = 1
// expect: screen "0"
