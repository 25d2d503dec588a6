// format: 1
// title: 1 primitive was inserted, and the 0 commits of that kind do not match
// invariant: commits-are-the-screen-diff
// fault: state-across-branch
// seed: 1, case 27
// profiles: measured
import SwiftUI

struct Screen: View {
  @State var title = "b"

  var body: some View {
    if title == "a" {
      if true {}
      Text("a")
    } else {
      if true {}
      Text("a")
    }
  }
}

// step: Screen.title = "a"
