// format: 1
// title: A == that leaves out a condition or an id keeps the old views on the screen
// hazard: stale-structure
import SwiftUI

struct Row: View, Equatable {
  let number: Int

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Divider().id(number) }
}

struct Screen: View {
  @State private var level = 1

  var body: some View { Row(number: level) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: commits 1
// step: Screen.level = 0
// expect: evaluated Row 0, Screen 1
// expect: screen none
// expect: stale Row
// expect: reset none
// expect: commits 0
