// format: 1
// title: A body that sorts, filters or builds every row does so even when it runs for nothing
// hazard: costly-body
import SwiftUI

struct Screen: View {
  @State var titles: [String] = ["a", "b"]

  var body: some View { ForEach(titles.sorted(), id: \.self) { title in Text("a") } }
}

// expect: evaluated Screen 1
// expect: screen "a", "a"
// expect: commits 2
// step: Screen.titles.reverse()
// expect: evaluated Screen 1
// expect: screen "a", "a"
// expect: stale none
// expect: reset none
// expect: commits 0
