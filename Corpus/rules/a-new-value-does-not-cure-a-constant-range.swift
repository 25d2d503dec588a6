// format: 1
// title: A view that runs for a new value stays stale if it has kept its first range
// profiles: opt-in
import SwiftUI

final class Model {
  var number = 0
}

struct Row: View {
  let model: Model
  let level: Int

  var body: some View {
    if model.number == 0 {
      ForEach(0..<level) { number in Text("a") }
    }
  }
}

struct Screen: View {
  @State var level = 1

  var body: some View {
    Button("Tap") { level = 0 }
    Row(model: Model(), level: level)
  }
}

// step: Row.model.number += 1
// step: tap "Tap"
// expect: evaluated Row 1
// expect: stale Row
