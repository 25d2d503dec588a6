// format: 1
// title: A model made inline for @ObservedObject is made again whenever the parent runs
// hazard: recreated-model
import SwiftUI

final class Model: ObservableObject {
  @Published var ratio: Double?

  init(ratio: Double?) { self.ratio = ratio }
}

struct Row: View {
  @ObservedObject var model: Model

  var body: some View { Text("\(model.ratio)") }
}

struct Screen: View {
  @StateObject private var model = Model(ratio: nil)

  var body: some View { Row(model: Model(ratio: model.ratio)) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "nil"
// expect: commits 1
// step: Screen.model.ratio = 0.0
// expect: evaluated Row 1, Screen 1
// expect: screen "Optional(0.0)"
// expect: stale none
// expect: reset none
// expect: commits 1
