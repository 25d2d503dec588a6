// format: 1
// title: A ForEach over a range, with no id, keeps its first range
// hazard: constant-range
import SwiftUI

struct Screen: View {
  @State var number = 1

  var body: some View { ForEach(0..<number) { level in Text("a") } }
}

// expect: evaluated Screen 1
// expect: screen "a"
// expect: commits 1
// step: Screen.number = 0
// expect: evaluated Screen 1
// expect: screen "a"
// expect: stale Screen
// expect: reset none
// expect: commits 0
