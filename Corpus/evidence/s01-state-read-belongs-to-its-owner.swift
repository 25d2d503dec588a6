// format: 1
// title: State that is read through a closure invalidates its owner, not the caller
// source: S01, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI

struct Child: View, Equatable {
  let read: () -> Int
  nonisolated static func == (lhs: Child, rhs: Child) -> Bool { true }
  var body: some View { Text("\(read())") }
}

struct Screen: View {
  @State private var number = 0
  var body: some View { Child(read: { number }) }
}

// step: Screen.number = 1
// expect: evaluated Child 0, Screen 1
// expect: screen "0"
