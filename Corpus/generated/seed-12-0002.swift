// format: 1
// seed: 12, case 1
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Row: View {
  let title: String
  let note: String
  let isOn: Bool

  var body: some View {
    if title == "b" {
      if note == "b" {
        Text("b")
        Text("\(isOn)")
      } else {
        Text("b")
        Text("\(isOn)")
      }
    } else {
      Text("\(isOn)")
    }
    Text("\(title)")
  }
}

struct Screen: View {
  @State private var isOn = false
  @State private var title = "a"

  var body: some View {
    if isOn {
      Row(title: title, note: title, isOn: isOn)
    } else {
      Text("\(isOn)")
    }
    Text("\(isOn)")
    ForEach(0..<3, id: \.self) { number in Row(title: "c", note: title, isOn: isOn) }
    ForEach(0..<2, id: \.self) { level in Row(title: title, note: title, isOn: isOn) }
  }
}

// expect: evaluated Row 5, Screen 1
// expect: screen "false", "false", "false", "c", "false", "c", "false", "c", "false", "a", "false", "a"
// expect: commits 12
// step: Screen.isOn.toggle()
// expect: evaluated Row 6, Screen 1
// expect: screen "true", "a", "true", "true", "c", "true", "c", "true", "c", "true", "a", "true", "a"
// expect: stale none
// expect: reset none
// expect: commits 9
// expect(equatable-first, measured, opt-in): compared 16
// expect(eager): compared 11
// step: Screen.isOn.toggle()
// expect: evaluated Row 5, Screen 1
// expect: screen "false", "false", "false", "c", "false", "c", "false", "c", "false", "a", "false", "a"
// expect: stale none
// expect: reset none
// expect: commits 9
// expect(equatable-first, measured, opt-in): compared 16
// expect(eager): compared 11
// step: Screen.title = "b"
// expect: evaluated Row 5, Screen 1
// expect: screen "false", "false", "false", "c", "false", "c", "false", "c", "b", "false", "b", "b", "false", "b"
// expect: stale none
// expect: reset none
// expect: commits 8
// expect(equatable-first, measured, opt-in): compared 15
// expect(eager): compared 10
// step: Screen.title = "b"
// expect: evaluated Row 0, Screen 0
// expect: screen "false", "false", "false", "c", "false", "c", "false", "c", "b", "false", "b", "b", "false", "b"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.title = "c"
// expect: evaluated Row 5, Screen 1
// expect: screen "false", "false", "false", "c", "false", "c", "false", "c", "false", "c", "false", "c"
// expect: stale none
// expect: reset none
// expect: commits 8
// expect(equatable-first, measured, opt-in): compared 15
// expect(eager): compared 10
// step: Screen.title = "a"
// expect: evaluated Row 5, Screen 1
// expect: screen "false", "false", "false", "c", "false", "c", "false", "c", "false", "a", "false", "a"
// expect: stale none
// expect: reset none
// expect: commits 2
// expect(equatable-first, measured, opt-in): compared 17
// expect(eager): compared 12
