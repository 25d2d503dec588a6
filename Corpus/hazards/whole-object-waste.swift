// format: 1
// title: An ObservableObject runs views that never read what changed
// hazard: whole-object-waste
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Row: View {
  @ObservedObject var model: Model

  var body: some View { Text("a") }
}

struct Screen: View {
  @ObservedObject var model = Model()

  var body: some View {
    Row(model: model)
    Text("\(model.number)")
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "a", "0"
// expect: commits 2
// step: Screen.model.number = 1
// expect: evaluated Row 1, Screen 1
// expect: screen "a", "1"
// expect: stale none
// expect: reset none
// expect: commits 1
