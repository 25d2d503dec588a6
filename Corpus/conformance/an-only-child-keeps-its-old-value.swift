// format: 1
// title: A skipped only child runs later with its old value
// profiles: equatable-first, measured
import SwiftUI

struct Row: View, Equatable {
  let name: String
  @State var count = 0

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Text("\(name) \(count)") }
}

struct Screen: View {
  @State var name = "old"

  var body: some View { Row(name: name) }
}

// step: Screen.name = "new"
// expect: evaluated Row 0, Screen 1
// step: Row.count = 1
// expect: screen "old 1"
