// format: 1
// title: Row ran, though its == says equal
// invariant: equatable-first
// fault: ignore-equatable-modifier
// seed: 1, case 2
// profiles: eager
import SwiftUI

struct Row: View, Equatable {
  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var isOn = false

  var body: some View {
    Text("\(isOn)")
    Row().equatable()
  }
}

// step: Screen.isOn.toggle()
