// format: 1
// title: Row is still stale after an unequal value
// invariant: staleness-heals
// fault: once-equal-always-equal
// seed: 1, case 24
import SwiftUI

struct Row: View, Equatable {
  let number: Int
  let isOn: Bool

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { 0 == rhs.number }

  var body: some View { Text("\(isOn)") }
}

struct Screen: View {
  @State private var number = 0
  @State private var isOn = false

  var body: some View { Row(number: number, isOn: isOn) }
}

// step: Screen.isOn.toggle()
// step: Screen.number = 1
