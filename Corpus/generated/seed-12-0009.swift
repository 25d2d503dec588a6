// format: 1
// seed: 12, case 8
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Row: View {
  let isOn: Bool
  let accessory: AnyView

  var body: some View {
    content()
    Text("\(isOn) \(isOn)")
    accessory
  }

  @ViewBuilder private func extras() -> some View { Text("\(isOn)") }

  @ViewBuilder private func content() -> some View {
    Divider()
    extras()
  }
}

struct Badge: View {
  @Binding var isOn: Bool

  var body: some View {
    Row(isOn: isOn, accessory: AnyView(Text("\(isOn)"))).opacity(isOn ? 1 : 0)
    Text("\(isOn)")
  }
}

struct Screen: View {
  @State private var isOn = true

  var body: some View {
    Row(isOn: isOn, accessory: AnyView(Text("\(isOn)"))).opacity(isOn ? 1 : 0)
    Text("\(isOn)")
    Text("\(isOn) \(isOn)")
    Badge(isOn: $isOn)
  }
}

// expect: evaluated Row 2, Badge 1, Screen 1
// expect: screen "true", "true true", "true", "true", "true true", "true", "true true", "true", "true"
// expect: commits 11
// step: Screen.isOn = Screen.isOn
// expect: evaluated Row 0, Badge 0, Screen 0
// expect: screen "true", "true true", "true", "true", "true true", "true", "true true", "true", "true"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.isOn = false
// expect: evaluated Row 2, Badge 1, Screen 1
// expect: screen "false", "false false", "false", "false", "false false", "false", "false false", "false", "false"
// expect: stale none
// expect: reset none
// expect: commits 11
// expect(equatable-first, measured, opt-in): compared 14
// expect(eager): compared 11
// step: Screen.isOn = true
// expect: evaluated Row 2, Badge 1, Screen 1
// expect: screen "true", "true true", "true", "true", "true true", "true", "true true", "true", "true"
// expect: stale none
// expect: reset none
// expect: commits 11
// expect(equatable-first, measured, opt-in): compared 14
// expect(eager): compared 11
