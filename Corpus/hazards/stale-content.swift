// format: 1
// title: A == that leaves out a drawn property keeps the old value on the screen
// hazard: stale-content
import SwiftUI

struct Row: View, Equatable {
  let isOn: Bool

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Text("\(isOn)") }
}

struct Screen: View {
  @State var isOn = true

  var body: some View { Row(isOn: isOn) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "true"
// expect: commits 1
// step: Screen.isOn.toggle()
// expect: evaluated Row 0, Screen 1
// expect: screen "true"
// expect: stale Row
// expect: reset none
// expect: commits 0
