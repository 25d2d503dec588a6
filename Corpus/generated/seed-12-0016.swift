// format: 1
// seed: 12, case 15
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Panel: View, Equatable {
  let title: String
  let number: Int

  nonisolated static func == (lhs: Panel, rhs: Panel) -> Bool {
    lhs.title == rhs.title && lhs.number == rhs.number
  }

  var body: some View {
    Text("\(number)")
    Button("Tap 2") { print(title) }
    Text("\(title) \(title)")
  }
}

struct Badge: View, Equatable {
  let isOn: Bool

  nonisolated static func == (lhs: Badge, rhs: Badge) -> Bool { lhs.isOn == rhs.isOn }

  var body: some View {
    Panel(title: "c", number: 0)
    Panel(title: "a", number: 1).equatable()
    Text("\(isOn)")
  }
}

struct Row: View, Equatable {
  let isOn: Bool
  let title: String

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View {
    Badge(isOn: isOn)
    Text("\(title) \(isOn)")
  }
}

struct Screen: View {
  @State private var isOn = false
  @State private var title = "c"

  var body: some View {
    Button("Tap") { title = "a" }
    Row(isOn: isOn, title: "c").equatable()
  }
}

// expect: evaluated Panel 2, Badge 1, Row 1, Screen 1
// expect: screen "Tap", "0", "Tap 2", "c c", "1", "Tap 2", "a a", "false", "c false"
// expect: commits 9
// step: Screen.isOn.toggle()
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 1
// expect: screen "Tap", "0", "Tap 2", "c c", "1", "Tap 2", "a a", "false", "c false"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect: compared 2
// step: Screen.isOn.toggle()
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 1
// expect: screen "Tap", "0", "Tap 2", "c c", "1", "Tap 2", "a a", "false", "c false"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 2
// step: Screen.isOn = true
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 1
// expect: screen "Tap", "0", "Tap 2", "c c", "1", "Tap 2", "a a", "false", "c false"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect: compared 2
// step: tap "Tap 2"
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 0
// expect: screen "Tap", "0", "Tap 2", "c c", "1", "Tap 2", "a a", "false", "c false"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.isOn = false
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 1
// expect: screen "Tap", "0", "Tap 2", "c c", "1", "Tap 2", "a a", "false", "c false"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 2
// step: tap [2]
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 0
// expect: screen "Tap", "0", "Tap 2", "c c", "1", "Tap 2", "a a", "false", "c false"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
