// format: 1
// seed: 12, case 3
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Badge: View, Equatable {
  let number: Int
  let isOn: Bool
  let isOpen: Bool
  @State private var level = 2

  nonisolated static func == (lhs: Badge, rhs: Badge) -> Bool {
    lhs.number == rhs.number && lhs.isOn == rhs.isOn
  }

  var body: some View {
    Text("\(level)")
    Text("\(isOn)")
  }
}

struct Panel: View, Equatable {
  let isOn: Bool
  let isOpen: Bool
  let isNew: Bool
  @State private var isOn2 = false

  nonisolated static func == (lhs: Panel, rhs: Panel) -> Bool { true }

  var body: some View {
    Badge(number: 3, isOn: false, isOpen: isOn)
    if !isOn {
      if isOn {
        Text("\(isOn2)")
      }
    } else if isOn {
      Text("\(isOn2)")
    }
    Text("\(isOn)")
  }
}

struct Row: View, Equatable {
  let isOn: Bool
  @State var isOpen: Bool
  @State private var isNew = false

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View {
    Badge(number: 2, isOn: isNew ? isOpen : true, isOpen: isOpen)
    Panel(isOn: isOpen, isOpen: isNew, isNew: isNew)
  }
}

struct Screen: View {
  @State private var title = "b"
  @State private var isOn = false

  var body: some View {
    if !isOn {
      Text("\(isOn)")
      Row(isOn: title == "c" ? isOn : isOn, isOpen: isOn)
    } else {
      Text("\(title)")
    }
    Text("\(title)")
    Text("\(isOn) \(isOn)")
    Panel(isOn: isOn, isOpen: isOn, isNew: isOn).equatable()
  }
}

// expect: evaluated Badge 3, Panel 2, Row 1, Screen 1
// expect: screen "false", "2", "true", "2", "false", "false", "b", "false false", "2", "false", "false"
// expect: commits 11
// step: Screen.title = "a"
// expect(equatable-first, measured, opt-in): evaluated Badge 0, Panel 0, Row 0, Screen 1
// expect(eager): evaluated Badge 2, Panel 1, Row 1, Screen 1
// expect: screen "false", "2", "true", "2", "false", "false", "a", "false false", "2", "false", "false"
// expect: stale none
// expect: reset none
// expect: commits 1
// expect(equatable-first, measured, opt-in): compared 5
// expect(eager): compared 9
// step: Screen.isOn.toggle()
// expect: evaluated Badge 0, Panel 0, Row 0, Screen 1
// expect: screen "a", "a", "true true", "2", "false", "false"
// expect: stale Panel
// expect: reset none
// expect: commits 8
// expect: compared 3
// step: Screen.isOn.toggle()
// expect: evaluated Badge 2, Panel 1, Row 1, Screen 1
// expect: screen "false", "2", "true", "2", "false", "false", "a", "false false", "2", "false", "false"
// expect: stale none
// expect: reset none
// expect: commits 8
// expect: compared 3
// step: Badge[0].level += 1
// expect: evaluated Badge 1, Panel 0, Row 0, Screen 0
// expect: screen "false", "3", "true", "2", "false", "false", "a", "false false", "2", "false", "false"
// expect: stale none
// expect: reset none
// expect: commits 1
// expect: compared 2
// step: Screen.title = "b"
// expect(equatable-first, measured, opt-in): evaluated Badge 0, Panel 0, Row 0, Screen 1
// expect(eager): evaluated Badge 2, Panel 1, Row 1, Screen 1
// expect: screen "false", "3", "true", "2", "false", "false", "b", "false false", "2", "false", "false"
// expect: stale none
// expect: reset none
// expect: commits 1
// expect(equatable-first, measured, opt-in): compared 5
// expect(eager): compared 9
// step: Screen.isOn.toggle()
// expect: evaluated Badge 0, Panel 0, Row 0, Screen 1
// expect: screen "b", "b", "true true", "2", "false", "false"
// expect: stale Panel
// expect: reset none
// expect: commits 8
// expect: compared 3
