// format: 1
// title: Row did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: closures-always-equal
// seed: 1, case 10
// profiles: measured
import SwiftUI

struct Row: View {
  let action: () -> Void

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var titles: [String] = ["a"]
  let number = 0

  var body: some View {
    Row(action: { [number] in })
    Text("\(titles)")
  }
}

// step: Screen.titles.remove(at: 0)
