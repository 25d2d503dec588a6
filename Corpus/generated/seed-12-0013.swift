// format: 1
// seed: 12, case 12
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Row: View, Equatable {
  let number: Int
  let level: Int

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { lhs.level == rhs.level }

  var body: some View {
    Button("Tap") { print(number) }
    if number % 2 == 0 {
      Text("\(number)").id(number)
    } else {
      Text("\(number)").id(number)
    }
  }
}

struct Screen: View {
  @State private var number = 1
  @State private var title = "a"

  var body: some View {
    Row(number: number, level: 0).id(number)
    Text("\(number) \(title)")
    ForEach(0..<3, id: \.self) { level in Row(number: number, level: level) }
    ForEach(0..<2, id: \.self) { score in Row(number: score, level: 3) }
  }
}

// expect: evaluated Row 6, Screen 1
// expect: screen "Tap", "1", "1 a", "Tap", "1", "Tap", "1", "Tap", "1", "Tap", "0", "Tap", "1"
// expect: commits 13
// step: tap "Tap"
// expect: evaluated Row 0, Screen 0
// expect: screen "Tap", "1", "1 a", "Tap", "1", "Tap", "1", "Tap", "1", "Tap", "0", "Tap", "1"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.number = 2
// expect(equatable-first): evaluated Row 1, Screen 1
// expect(measured, opt-in): evaluated Row 4, Screen 1
// expect(eager): evaluated Row 6, Screen 1
// expect(equatable-first): screen "Tap", "2", "2 a", "Tap", "1", "Tap", "1", "Tap", "1", "Tap", "0", "Tap", "1"
// expect(measured, opt-in, eager): screen "Tap", "2", "2 a", "Tap", "2", "Tap", "2", "Tap", "2", "Tap", "0", "Tap", "1"
// expect(equatable-first): stale Row
// expect(measured, opt-in, eager): stale none
// expect: reset none
// expect(equatable-first): commits 5
// expect(measured, opt-in, eager): commits 11
// expect(equatable-first): compared 6
// expect(measured): compared 7
// expect(opt-in): compared 9
// expect(eager): compared 8
// step: Screen.title = "c"
// expect(equatable-first, measured, opt-in): evaluated Row 0, Screen 1
// expect(eager): evaluated Row 6, Screen 1
// expect(equatable-first): screen "Tap", "2", "2 c", "Tap", "1", "Tap", "1", "Tap", "1", "Tap", "0", "Tap", "1"
// expect(measured, opt-in, eager): screen "Tap", "2", "2 c", "Tap", "2", "Tap", "2", "Tap", "2", "Tap", "0", "Tap", "1"
// expect(equatable-first): stale Row
// expect(measured, opt-in, eager): stale none
// expect: reset none
// expect: commits 1
// expect(equatable-first, opt-in): compared 7
// expect(measured): compared 5
// expect(eager): compared 13
