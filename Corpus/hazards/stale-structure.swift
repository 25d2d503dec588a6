// format: 1
// title: A == that leaves out a condition or an id keeps the old views on the screen
// hazard: stale-structure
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
  @State private var isOn = true

  var body: some View { Row(isOn: isOn) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "a"
// expect: commits 1
// step: Screen.isOn = false
// expect: evaluated Row 0, Screen 1
// expect: screen "a"
// expect: stale Row
// expect: reset none
// expect: commits 0
