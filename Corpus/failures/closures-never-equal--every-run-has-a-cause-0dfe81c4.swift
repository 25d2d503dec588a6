// format: 1
// title: Row ran for a value that is equal
// invariant: every-run-has-a-cause
// fault: closures-never-equal
// seed: 1, case 10
import SwiftUI

struct Row: View {
  let action: () -> Void

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var titles: [String] = ["a"]

  var body: some View {
    Row(action: {})
    Text("\(titles)")
  }
}

// step: Screen.titles.remove(at: 0)
