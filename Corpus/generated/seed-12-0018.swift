// format: 1
// seed: 12, case 17
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

extension EnvironmentValues {
  @Entry var theme = 3
  @Entry var accent = "a"
}

struct Row: View {
  @State private var number = 1
  @Environment(\.accent) private var accent

  var body: some View {
    content
    Text("c")
    Text("\(accent) \(accent)")
  }

  @ViewBuilder private var content: some View { Text("\(accent)") }
}

struct Screen: View {
  @State private var number: Int? = 3

  var body: some View {
    Row().environment(\.accent, "b").environment(\.theme, 1)
    content
    Text("\(number ?? 3)")
    Button("Tap") { print(number ?? 2) }
    ForEach(0..<2, id: \.self) { level in
      Row().environment(\.theme, level).environment(\.theme, 0)
    }
  }

  @ViewBuilder private var content: some View { Text("\(number ?? 0)") }
}

// expect: evaluated Row 3, Screen 1
// expect: screen "b", "c", "b b", "3", "3", "Tap", "a", "c", "a a", "a", "c", "a a"
// expect: commits 12
// step: Screen.number = 0
// expect(equatable-first, measured, opt-in): evaluated Row 0, Screen 1
// expect(eager): evaluated Row 3, Screen 1
// expect: screen "b", "c", "b b", "0", "0", "Tap", "a", "c", "a a", "a", "c", "a a"
// expect: stale none
// expect: reset none
// expect: commits 2
// expect(equatable-first, opt-in): compared 6
// expect(measured): compared 4
// expect(eager): compared 12
// step: tap "Tap"
// expect: evaluated Row 0, Screen 0
// expect: screen "b", "c", "b b", "0", "0", "Tap", "a", "c", "a a", "a", "c", "a a"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
