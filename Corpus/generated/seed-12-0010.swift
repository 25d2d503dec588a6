// format: 1
// seed: 12, case 9
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

enum Mode { case idle, busy, done }

struct Row: View, Equatable {
  let title: String
  let number: Int
  @State private var level = 0

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { lhs.number == rhs.number }

  var body: some View {
    if title == "c" {
      if number > 0 {
        Text("\(number)")
        Text("\(number)")
      } else {
        Text("\(number)")
        Text("\(number)")
      }
      Text("\(number)")
    } else {
      if number > 0 {
        Text("\(number)")
        Text("\(number)")
      } else {
        Text("\(number)")
        Text("\(number)")
      }
      Text("\(number)")
    }
    Text("\(level)")
  }
}

struct Screen: View {
  @State private var title = "a"
  @State private var mode = Mode.idle

  var body: some View {
    Row(title: title, number: 0)
    Text("\(mode) \(title)")
    ForEach(0..<3, id: \.self) { number in Row(title: title, number: number).equatable() }
    Row(title: title, number: 0).equatable()
  }
}

// expect: evaluated Row 5, Screen 1
// expect: screen "0", "0", "0", "0", "idle a", "0", "0", "0", "0", "1", "1", "1", "0", "2", "2", "2", "0", "0", "0", "0", "0"
// expect: commits 21
// step: Screen.title = "b"
// expect(equatable-first, measured): evaluated Row 0, Screen 1
// expect(opt-in, eager): evaluated Row 1, Screen 1
// expect: screen "0", "0", "0", "0", "idle b", "0", "0", "0", "0", "1", "1", "1", "0", "2", "2", "2", "0", "0", "0", "0", "0"
// expect: stale none
// expect: reset none
// expect: commits 1
// expect(equatable-first, measured): compared 6
// expect(opt-in): compared 10
// expect(eager): compared 9
// step: Screen.title = "a"
// expect(equatable-first, measured): evaluated Row 0, Screen 1
// expect(opt-in, eager): evaluated Row 1, Screen 1
// expect: screen "0", "0", "0", "0", "idle a", "0", "0", "0", "0", "1", "1", "1", "0", "2", "2", "2", "0", "0", "0", "0", "0"
// expect: stale none
// expect: reset none
// expect: commits 1
// expect(equatable-first, measured): compared 6
// expect(opt-in): compared 10
// expect(eager): compared 9
// step: Screen.title = "c"
// expect(equatable-first, measured): evaluated Row 0, Screen 1
// expect(opt-in, eager): evaluated Row 1, Screen 1
// expect: screen "0", "0", "0", "0", "idle c", "0", "0", "0", "0", "1", "1", "1", "0", "2", "2", "2", "0", "0", "0", "0", "0"
// expect: stale Row
// expect: reset none
// expect(equatable-first, measured): commits 1
// expect(opt-in, eager): commits 7
// expect(equatable-first, measured, eager): compared 6
// expect(opt-in): compared 7
