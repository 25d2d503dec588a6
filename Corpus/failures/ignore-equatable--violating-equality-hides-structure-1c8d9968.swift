// format: 1
// title: Row ran, though its == says equal
// invariant: violating-equality-hides-structure
// fault: ignore-equatable
// seed: 1, case 2
import SwiftUI

struct Row: View, Equatable {
  let isOn: Bool

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View {
    if isOn {
      Text("a")
    }
  }
}

struct Screen: View {
  @State private var isOn = false

  var body: some View { Row(isOn: isOn) }
}

// step: Screen.isOn.toggle()
