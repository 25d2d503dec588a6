// format: 1
// title: An error that only the oracle meets is stale structure, not an error in the scenario
import SwiftUI

struct Pick: View, Equatable {
  let index: Int

  static func == (lhs: Self, rhs: Self) -> Bool { true }

  var body: some View { Text(["a", "b"][index]) }
}

struct Hand: View {
  @State private var index = 0
  var body: some View { Pick(index: index) }
}

// step: Hand.index = 5
// expect: screen "a"
// expect: stale Pick
