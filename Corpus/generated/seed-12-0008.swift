// format: 1
// seed: 12, case 7
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Badge: View, Equatable {
  let number: Int
  let level: Int

  nonisolated static func == (lhs: Badge, rhs: Badge) -> Bool { lhs.level == rhs.level }

  var body: some View {
    if level > 0 {
      if level % 2 == 0 {
        Text("\(number)")
      }
      if number > 1 {
        Text("\(number)")
        Text("\(level)")
      } else {
        Text("\(number)")
        Text("\(level)")
      }
    } else {
      Text("\(number)")
      Text("c")
    }
    Text("\(level)")
    Text("\(level) \(level)")
  }
}

struct Row: View, Equatable {
  let number: Int
  let level: Int

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { lhs.level == rhs.level }

  var body: some View {
    Badge(number: number, level: level > 0 ? number : 3).equatable()
    Text("\(level)")
    Text("\(number)")
  }
}

struct Screen: View {
  @State private var number = 2

  var body: some View {
    Row(number: 2, level: number)
    Text("\(number)")
    Text("\(number)")
    Row(number: number, level: number).equatable()
  }
}

// expect: evaluated Badge 2, Row 2, Screen 1
// expect: screen "2", "2", "2", "2", "2 2", "2", "2", "2", "2", "2", "2", "2", "2", "2 2", "2", "2"
// expect: commits 16
// step: Screen.number += 1
// expect: evaluated Badge 1, Row 2, Screen 1
// expect: screen "2", "2", "2", "2", "2 2", "3", "2", "3", "3", "3", "3", "3", "3 3", "3", "3"
// expect: stale none
// expect: reset none
// expect: commits 10
// expect(equatable-first, measured, opt-in): compared 14
// expect(eager): compared 13
// step: Screen.number = 0
// expect: evaluated Badge 1, Row 2, Screen 1
// expect: screen "2", "3", "3", "3 3", "0", "2", "0", "0", "3", "3", "3", "3 3", "0", "0"
// expect: stale Badge
// expect: reset none
// expect: commits 9
// expect(equatable-first, measured, opt-in): compared 14
// expect(eager): compared 13
// step: Screen.number += 1
// expect: evaluated Badge 2, Row 2, Screen 1
// expect: screen "2", "2", "2", "2", "2 2", "1", "2", "1", "1", "1", "1", "1", "1 1", "1", "1"
// expect: stale none
// expect: reset none
// expect: commits 15
// expect(equatable-first, measured, opt-in): compared 16
// expect(eager): compared 15
// step: Screen.number = 2
// expect: evaluated Badge 1, Row 2, Screen 1
// expect: screen "2", "2", "2", "2", "2 2", "2", "2", "2", "2", "2", "2", "2", "2", "2 2", "2", "2"
// expect: stale none
// expect: reset none
// expect: commits 12
// expect(equatable-first, measured, opt-in): compared 12
// expect(eager): compared 11
// step: Screen.number = 3
// expect: evaluated Badge 1, Row 2, Screen 1
// expect: screen "2", "2", "2", "2", "2 2", "3", "2", "3", "3", "3", "3", "3", "3 3", "3", "3"
// expect: stale none
// expect: reset none
// expect: commits 10
// expect(equatable-first, measured, opt-in): compared 14
// expect(eager): compared 13
// step: Screen.number = 2
// expect: evaluated Badge 1, Row 2, Screen 1
// expect: screen "2", "2", "2", "2", "2 2", "2", "2", "2", "2", "2", "2", "2", "2", "2 2", "2", "2"
// expect: stale none
// expect: reset none
// expect: commits 10
// expect(equatable-first, measured, opt-in): compared 14
// expect(eager): compared 13
