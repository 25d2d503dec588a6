// format: 1
// title: Row ran, though no leaf of its value changed
// invariant: structs-compare-recursively
// fault: ask-identical-data
// seed: 1, case 49
// profiles: measured
import SwiftUI

struct Row: View, Equatable {
  let number: Int

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { false }

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var number = 0

  var body: some View {
    Row(number: 0).equatable()
    Row(number: number)
  }
}

// step: Screen.number += 1
