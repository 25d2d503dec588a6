// format: 1
// title: A ForEach with no id keeps its first range, and its rows still update
// hazard: constant-range
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Screen: View {
  @State private var names = ["a"]

  var body: some View {
    ForEach(0..<names.count) { index in Text(names[index]) }
  }
}

// step: Screen.names = ["b", "c"]
// expect: screen "b"
// expect: stale Screen
