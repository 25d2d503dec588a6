// format: 1
// title: A row that captures only an ObservableObject compares equal, and goes stale
// profiles: measured
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Screen: View {
  @StateObject var model = Model()

  var body: some View {
    let captured = model
    ForEach(0..<1) { _ in Text("\(captured.number)") }
  }
}

// step: Screen.model.number += 1
// expect: evaluated Screen 1
// expect: screen "0"
// expect: stale Screen
