// format: 1
// seed: 12, case 13
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Panel: View {
  let number: Int

  var body: some View {
    Button("Tap 2") { print(number) }
    Text("\(number) \(number)")
  }
}

struct Badge: View {
  let title: String
  let number: Int

  var body: some View {
    Panel(number: number)
    Button("Tap 3") { print(number) }
    Text("\(title)")
  }
}

struct Row: View, Equatable {
  let number: Int
  let level: Int

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { lhs.number == rhs.number }

  var body: some View {
    Badge(title: "c", number: level)
    Button("Tap 4") { print(level) }
  }
}

struct Screen: View {
  @State private var isOn = true
  @State private var number = 1

  var body: some View {
    Text("\(number)")
    Button("Tap") { isOn.toggle() }
    Text("\(number) \(number)")
    ForEach(0..<2, id: \.self) { level in
      Row(number: level % 2 == 0 ? level : 2, level: level)
    }
    Row(number: number, level: 0).equatable()
  }
}

// expect: evaluated Panel 3, Badge 3, Row 3, Screen 1
// expect: screen "1", "Tap", "1 1", "Tap 2", "0 0", "Tap 3", "c", "Tap 4", "Tap 2", "1 1", "Tap 3", "c", "Tap 4", "Tap 2", "0 0", "Tap 3", "c", "Tap 4"
// expect: commits 18
// step: Screen.isOn.toggle()
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 0
// expect: screen "1", "Tap", "1 1", "Tap 2", "0 0", "Tap 3", "c", "Tap 4", "Tap 2", "1 1", "Tap 3", "c", "Tap 4", "Tap 2", "0 0", "Tap 3", "c", "Tap 4"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.isOn.toggle()
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 0
// expect: screen "1", "Tap", "1 1", "Tap 2", "0 0", "Tap 3", "c", "Tap 4", "Tap 2", "1 1", "Tap 3", "c", "Tap 4", "Tap 2", "0 0", "Tap 3", "c", "Tap 4"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.number = 3
// expect(equatable-first, measured, opt-in): evaluated Panel 0, Badge 0, Row 1, Screen 1
// expect(eager): evaluated Panel 3, Badge 3, Row 3, Screen 1
// expect: screen "3", "Tap", "3 3", "Tap 2", "0 0", "Tap 3", "c", "Tap 4", "Tap 2", "1 1", "Tap 3", "c", "Tap 4", "Tap 2", "0 0", "Tap 3", "c", "Tap 4"
// expect: stale none
// expect: reset none
// expect: commits 2
// expect(equatable-first, opt-in): compared 8
// expect(measured): compared 6
// expect(eager): compared 19
// step: Screen.number = 0
// expect(equatable-first, measured, opt-in): evaluated Panel 0, Badge 0, Row 1, Screen 1
// expect(eager): evaluated Panel 3, Badge 3, Row 3, Screen 1
// expect: screen "0", "Tap", "0 0", "Tap 2", "0 0", "Tap 3", "c", "Tap 4", "Tap 2", "1 1", "Tap 3", "c", "Tap 4", "Tap 2", "0 0", "Tap 3", "c", "Tap 4"
// expect: stale none
// expect: reset none
// expect: commits 2
// expect(equatable-first, opt-in): compared 8
// expect(measured): compared 6
// expect(eager): compared 19
// step: tap [5]
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 0
// expect: screen "0", "Tap", "0 0", "Tap 2", "0 0", "Tap 3", "c", "Tap 4", "Tap 2", "1 1", "Tap 3", "c", "Tap 4", "Tap 2", "0 0", "Tap 3", "c", "Tap 4"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: tap [5]
// expect: evaluated Panel 0, Badge 0, Row 0, Screen 0
// expect: screen "0", "Tap", "0 0", "Tap 2", "0 0", "Tap 3", "c", "Tap 4", "Tap 2", "1 1", "Tap 3", "c", "Tap 4", "Tap 2", "0 0", "Tap 3", "c", "Tap 4"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.number = 1
// expect(equatable-first, measured, opt-in): evaluated Panel 0, Badge 0, Row 1, Screen 1
// expect(eager): evaluated Panel 3, Badge 3, Row 3, Screen 1
// expect: screen "1", "Tap", "1 1", "Tap 2", "0 0", "Tap 3", "c", "Tap 4", "Tap 2", "1 1", "Tap 3", "c", "Tap 4", "Tap 2", "0 0", "Tap 3", "c", "Tap 4"
// expect: stale none
// expect: reset none
// expect: commits 2
// expect(equatable-first, opt-in): compared 8
// expect(measured): compared 6
// expect(eager): compared 19
