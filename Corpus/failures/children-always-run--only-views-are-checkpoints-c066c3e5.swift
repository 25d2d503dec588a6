// format: 1
// title: Content moved into a view is not skipped after one comparison
// invariant: only-views-are-checkpoints
// fault: children-always-run
// seed: 1, case 6
import SwiftUI

struct Screen: View {
  @State private var isOn = false

  var body: some View {
    Text("\(isOn)")
    Text("a")
  }
}

// step: Screen.isOn.toggle()
