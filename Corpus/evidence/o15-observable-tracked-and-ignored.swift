// format: 1
// title: An observable property runs the parent and one child; an ignored one runs nothing
// source: O15, github.com/OpenSwiftUIProject/OpenSwiftUI, Tests/OpenSwiftUICompatibilityTests
// profiles: equatable-first, measured, opt-in
import Observation
import SwiftUI

@Observable
final class Flags {
  var tracked = false
  @ObservationIgnored var untracked = false
}

struct Child: View {
  let flag: Bool
  var body: some View { Text("\(flag)") }
}

struct Parent: View {
  @State private var flags = Flags()

  var body: some View {
    Child(flag: flags.tracked)
    Child(flag: flags.untracked)
  }
}

// expect: evaluated Parent 1, Child 2
// step: Parent.flags.tracked.toggle()
// expect: evaluated Parent 1, Child 1
// step: Parent.flags.untracked.toggle()
// expect: evaluated Parent 0, Child 0
// expect: stale Parent
