// format: 1
// title: A rebuilt object, box or array is unequal whatever it holds
// hazard: reference-waste
import SwiftUI

final class Model {}

struct Row: View {
  let model: Model

  var body: some View { Text("a") }
}

struct Screen: View {
  @State private var number = 1

  var body: some View {
    Text("\(number)")
    Row(model: Model())
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "1", "a"
// expect: commits 2
// step: Screen.number = 0
// expect: evaluated Row 1, Screen 1
// expect: screen "0", "a"
// expect: stale none
// expect: reset none
// expect: commits 1
