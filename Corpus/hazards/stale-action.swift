// format: 1
// title: A == that leaves out what an action uses keeps the old action
// hazard: stale-action
import SwiftUI

struct Row: View, Equatable {
  let isOn: Bool

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Button("a") { print(isOn) } }
}

struct Screen: View {
  @State private var isOn = false

  var body: some View { Row(isOn: isOn) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "a"
// expect: commits 1
// step: Screen.isOn = true
// expect: evaluated Row 0, Screen 1
// expect: screen "a"
// expect: stale Row
// expect: reset none
// expect: commits 0
