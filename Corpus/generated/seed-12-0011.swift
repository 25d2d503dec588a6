// format: 1
// seed: 12, case 10
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Badge: View, Equatable {
  let number: Int
  let level: Int
  let isOn: Bool

  nonisolated static func == (lhs: Badge, rhs: Badge) -> Bool { true }

  var body: some View {
    if number > 1 {
      if isOn {
        Text("\(level)")
        Text("\(number)")
      }
      Text("\(level)")
    }
    Text("\(number)")
  }
}

struct Row: View, Equatable {
  let number: Int
  let level: Int
  let isOn: Bool

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool {
    lhs.level == rhs.level && lhs.isOn == rhs.isOn
  }

  var body: some View {
    if isOn {
      Badge(number: number, level: number, isOn: true)
    } else {
      Badge(number: number, level: number, isOn: true)
    }
    Text("\(isOn)")
    Text("\(isOn) \(isOn)")
  }
}

struct Screen: View {
  @State private var isOn = true
  @State private var number = 0

  var body: some View {
    Row(number: number, level: number, isOn: isOn).equatable()
    Text("\(isOn) \(isOn)")
    Row(number: 1, level: number, isOn: isOn).equatable()
  }
}

// expect: evaluated Badge 2, Row 2, Screen 1
// expect: screen "0", "true", "true true", "true true", "1", "true", "true true"
// expect: commits 7
// step: Screen.number = 2
// expect(equatable-first): evaluated Badge 0, Row 2, Screen 1
// expect(measured, opt-in): evaluated Badge 1, Row 2, Screen 1
// expect(eager): evaluated Badge 2, Row 2, Screen 1
// expect(equatable-first): screen "0", "true", "true true", "true true", "1", "true", "true true"
// expect(measured, opt-in, eager): screen "2", "2", "2", "2", "true", "true true", "true true", "1", "true", "true true"
// expect(equatable-first): stale Badge
// expect(measured, opt-in, eager): stale none
// expect: reset none
// expect(equatable-first): commits 0
// expect(measured, opt-in, eager): commits 4
// expect(equatable-first, eager): compared 9
// expect(measured, opt-in): compared 10
// step: Screen.isOn.toggle()
// expect: evaluated Badge 2, Row 2, Screen 1
// expect: screen "2", "2", "2", "2", "false", "false false", "false false", "1", "false", "false false"
// expect: stale none
// expect: reset none
// expect(equatable-first): commits 12
// expect(measured, opt-in, eager): commits 15
// expect: compared 7
// step: Screen.number += 1
// expect(equatable-first): evaluated Badge 0, Row 2, Screen 1
// expect(measured, opt-in): evaluated Badge 1, Row 2, Screen 1
// expect(eager): evaluated Badge 2, Row 2, Screen 1
// expect(equatable-first): screen "2", "2", "2", "2", "false", "false false", "false false", "1", "false", "false false"
// expect(measured, opt-in, eager): screen "3", "3", "3", "3", "false", "false false", "false false", "1", "false", "false false"
// expect(equatable-first): stale Badge
// expect(measured, opt-in, eager): stale none
// expect: reset none
// expect(equatable-first): commits 0
// expect(measured, opt-in, eager): commits 4
// expect(equatable-first): compared 9
// expect(measured, opt-in): compared 13
// expect(eager): compared 12
// step: Screen.number = 0
// expect(equatable-first): evaluated Badge 0, Row 2, Screen 1
// expect(measured, opt-in): evaluated Badge 1, Row 2, Screen 1
// expect(eager): evaluated Badge 2, Row 2, Screen 1
// expect(equatable-first): screen "2", "2", "2", "2", "false", "false false", "false false", "1", "false", "false false"
// expect(measured, opt-in, eager): screen "0", "false", "false false", "false false", "1", "false", "false false"
// expect(equatable-first): stale Badge
// expect(measured, opt-in, eager): stale none
// expect: reset none
// expect(equatable-first): commits 0
// expect(measured, opt-in, eager): commits 4
// expect(equatable-first, eager): compared 9
// expect(measured, opt-in): compared 10
