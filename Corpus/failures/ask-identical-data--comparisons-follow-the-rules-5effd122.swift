// format: 1
// title: Row was unequal by ==, which the rules do not say
// invariant: comparisons-follow-the-rules
// fault: ask-identical-data
// seed: 1, case 1240
// profiles: measured
import SwiftUI

struct Row: View, Equatable {
  let isOn: Bool

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { false }

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var number = 0
  let isOn = false

  var body: some View { Row(isOn: number > 0 ? isOn : false).equatable() }
}

// step: Screen.number = 1
