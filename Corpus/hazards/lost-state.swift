// format: 1
// title: A view that only changes its branch or its key loses its state
// hazard: lost-state
import SwiftUI

struct Row: View {
  @State var title: String

  var body: some View { Text("\(title)") }
}

struct Screen: View {
  @State var title = "b"

  var body: some View {
    if title == "a" {
      Row(title: "a")
    } else {
      Row(title: title)
    }
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "b"
// expect: commits 1
// step: Screen.title = "a"
// expect: evaluated Row 1, Screen 1
// expect: screen "a"
// expect: stale none
// expect: reset Row
// expect: commits 2
