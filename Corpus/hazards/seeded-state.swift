// format: 1
// title: State that is copied from an input is left behind when the input changes
// hazard: seeded-state
import SwiftUI

struct Row: View {
  @State var number: Int

  var body: some View { Text("\(number)") }
}

struct Screen: View {
  @State var number = 0

  var body: some View {
    Text("\(number)")
    Row(number: number)
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "0", "0"
// expect: commits 2
// step: Screen.number = 1
// expect: evaluated Row 0, Screen 1
// expect: screen "1", "0"
// expect: stale none
// expect: reset none
// expect: commits 1
