// format: 1
// title: Identical plain data under .equatable() never reaches its ==
// source: S08, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI

struct Child: View, Equatable {
  let number: Int
  nonisolated static func == (lhs: Child, rhs: Child) -> Bool { false }
  var body: some View { Text("\(number)") }
}

struct Screen: View {
  @State private var count = 0
  var body: some View {
    Text("\(count)")
    Child(number: 1).equatable()
  }
}

// step: Screen.count = 1
// expect: evaluated Child 0, Screen 1
