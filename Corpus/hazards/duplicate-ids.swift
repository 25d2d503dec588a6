// format: 1
// title: Rows that share an id can be told apart only by their order
// hazard: duplicate-ids
import SwiftUI

struct Screen: View {
  var body: some View { ForEach([0, 0], id: \.self) { ratio in Text("a") } }
}

// expect: evaluated Screen 1
// expect: screen "a", "a"
// expect: commits 2
