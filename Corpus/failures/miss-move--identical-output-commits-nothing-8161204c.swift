// format: 1
// title: The primitives changed, with 0 commits
// invariant: identical-output-commits-nothing
// fault: miss-move
// seed: 1, case 352
import SwiftUI

struct Screen: View {
  @State private var item2 = [false, true]

  var body: some View { ForEach(item2, id: \.self) { isOn in Text("a") } }
}

// step: Screen.item2.reverse()
