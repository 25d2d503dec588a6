// format: 1
// seed: 12, case 19
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Row: View, Equatable {
  let number: Int
  let level: Int
  @State private var score = 3

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { lhs.number == rhs.number }

  var body: some View {
    Text("\(number)")
    Text("\(score)")
    Text("\(score) \(level)")
  }
}

struct Screen: View {
  @State private var number = 0
  @State private var title = "b"
  @State private var level = 1

  var body: some View {
    Text("\(number)")
    Text("\(number)")
    Button("Tap") { print(level) }
    Row(number: 0, level: level).equatable()
    ForEach(0..<3, id: \.self) { score in Row(number: score, level: 1).equatable() }
  }
}

// expect: evaluated Row 4, Screen 1
// expect: screen "0", "0", "Tap", "0", "3", "3 1", "0", "3", "3 1", "1", "3", "3 1", "2", "3", "3 1"
// expect: commits 15
// step: Screen.level = 0
// expect: evaluated Row 0, Screen 1
// expect: screen "0", "0", "Tap", "0", "3", "3 1", "0", "3", "3 1", "1", "3", "3 1", "2", "3", "3 1"
// expect: stale Row
// expect: reset none
// expect: commits 0
// expect(equatable-first, opt-in, eager): compared 7
// expect(measured): compared 4
// step: Row[2].score = 2
// expect: evaluated Row 1, Screen 0
// expect: screen "0", "0", "Tap", "0", "3", "3 1", "0", "3", "3 1", "1", "2", "2 1", "2", "3", "3 1"
// expect: stale Row
// expect: reset none
// expect: commits 2
// expect: compared 3
// step: Screen.level = 1
// expect: evaluated Row 0, Screen 1
// expect: screen "0", "0", "Tap", "0", "3", "3 1", "0", "3", "3 1", "1", "2", "2 1", "2", "3", "3 1"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect(equatable-first, opt-in, eager): compared 7
// expect(measured): compared 4
