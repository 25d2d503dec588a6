// format: 1
// title: A large body is rebuilt whole to change one primitive
// hazard: monolithic-body
import SwiftUI

struct Screen: View {
  @State var number = 0

  var body: some View {
    Text("\(number)")
    ForEach(0..<9) { score in Text("a") }
  }
}

// expect: evaluated Screen 1
// expect: screen "0", "a", "a", "a", "a", "a", "a", "a", "a", "a"
// expect: commits 10
// step: Screen.number = 1
// expect: evaluated Screen 1
// expect: screen "1", "a", "a", "a", "a", "a", "a", "a", "a", "a"
// expect: stale none
// expect: reset none
// expect: commits 1
