// format: 1
// title: Row ran, though its == says equal
// invariant: violating-equality-hides-content
// fault: ignore-equatable
// seed: 1, case 4
import SwiftUI

struct Row: View, Equatable {
  let number: Int

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Text("\(number)") }
}

struct Screen: View {
  @State private var number = 0

  var body: some View { Row(number: number) }
}

// step: Screen.number = 1
