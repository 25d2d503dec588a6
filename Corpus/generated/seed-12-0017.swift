// format: 1
// seed: 12, case 16
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Row: View, Equatable {
  let number: Int
  let level: Int

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View {
    Button("Tap") {
      print(level)
      print(level)
    }
    Text("\(number) \(number)")
  }
}

struct Screen: View {
  @State private var number = 3
  @State private var level = 3

  var body: some View {
    Row(number: number, level: level % 2 == 0 ? level : number).equatable()
    Row(number: level, level: 0)
    Text("\(level) \(number)")
    ForEach(0..<3, id: \.self) { score in Row(number: score, level: score).equatable() }
  }
}

// expect: evaluated Row 5, Screen 1
// expect: screen "Tap", "3 3", "Tap", "3 3", "3 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect: commits 11
// step: Screen.level = 0
// expect(equatable-first): evaluated Row 0, Screen 1
// expect(measured, opt-in, eager): evaluated Row 1, Screen 1
// expect(equatable-first): screen "Tap", "3 3", "Tap", "3 3", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect(measured, opt-in, eager): screen "Tap", "3 3", "Tap", "0 0", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect: stale Row
// expect: reset none
// expect(equatable-first): commits 1
// expect(measured, opt-in, eager): commits 2
// expect(equatable-first): compared 6
// expect(measured): compared 5
// expect(opt-in): compared 8
// expect(eager): compared 7
// step: Screen.level = Screen.level
// expect: evaluated Row 0, Screen 0
// expect(equatable-first): screen "Tap", "3 3", "Tap", "3 3", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect(measured, opt-in, eager): screen "Tap", "3 3", "Tap", "0 0", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: tap [2]
// expect: evaluated Row 0, Screen 0
// expect(equatable-first): screen "Tap", "3 3", "Tap", "3 3", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect(measured, opt-in, eager): screen "Tap", "3 3", "Tap", "0 0", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: tap [1]
// expect: evaluated Row 0, Screen 0
// expect(equatable-first): screen "Tap", "3 3", "Tap", "3 3", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect(measured, opt-in, eager): screen "Tap", "3 3", "Tap", "0 0", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: tap [1]
// expect: evaluated Row 0, Screen 0
// expect(equatable-first): screen "Tap", "3 3", "Tap", "3 3", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect(measured, opt-in, eager): screen "Tap", "3 3", "Tap", "0 0", "0 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.level = 2
// expect(equatable-first): evaluated Row 0, Screen 1
// expect(measured, opt-in, eager): evaluated Row 1, Screen 1
// expect(equatable-first): screen "Tap", "3 3", "Tap", "3 3", "2 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect(measured, opt-in, eager): screen "Tap", "3 3", "Tap", "2 2", "2 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect: stale Row
// expect: reset none
// expect(equatable-first): commits 1
// expect(measured, opt-in, eager): commits 2
// expect(equatable-first): compared 6
// expect(measured): compared 5
// expect(opt-in): compared 8
// expect(eager): compared 7
// step: tap [3]
// expect: evaluated Row 0, Screen 0
// expect(equatable-first): screen "Tap", "3 3", "Tap", "3 3", "2 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect(measured, opt-in, eager): screen "Tap", "3 3", "Tap", "2 2", "2 3", "Tap", "0 0", "Tap", "1 1", "Tap", "2 2"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect: compared 0
