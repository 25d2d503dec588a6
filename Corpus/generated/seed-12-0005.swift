// format: 1
// seed: 12, case 4
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Item: Equatable {
  var isOn: Bool
  var title: String

  static func == (lhs: Item, rhs: Item) -> Bool { lhs.title == rhs.title }
}

struct Badge: View, Equatable {
  let isOn: Bool
  let isOpen: Bool
  @State private var item = Item(isOn: false, title: "b")

  nonisolated static func == (lhs: Badge, rhs: Badge) -> Bool { true }

  var body: some View {
    Text("\(isOn)")
    Text("\(item.isOn)")
  }
}

struct Row: View, Equatable {
  let isOn: Bool

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View {
    Badge(isOn: isOn, isOpen: isOn ? isOn : true).equatable()
    Text("\(isOn)")
  }
}

struct Screen: View {
  @State private var isOn = true
  @State private var item = Item(isOn: true, title: "c")

  var body: some View {
    Row(isOn: isOn ? isOn : item.isOn).equatable()
    Text("\(item.title)")
  }
}

// expect: evaluated Badge 1, Row 1, Screen 1
// expect: screen "true", "false", "true", "c"
// expect: commits 4
// step: Badge.item.title = "c"
// expect: evaluated Badge 1, Row 0, Screen 0
// expect: screen "true", "false", "true", "c"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 2
// step: Badge.item.title = "a"
// expect: evaluated Badge 1, Row 0, Screen 0
// expect: screen "true", "false", "true", "c"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 2
// step: Screen.item.title = "a"
// expect: evaluated Badge 0, Row 0, Screen 1
// expect: screen "true", "false", "true", "a"
// expect: stale none
// expect: reset none
// expect: commits 1
// expect: compared 2
// step: Screen.isOn.toggle()
// expect: evaluated Badge 0, Row 0, Screen 1
// expect: screen "true", "false", "true", "a"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 2
