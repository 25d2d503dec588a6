// format: 1
// title: A write to a drawn property that is not published runs nothing
// source: O14, github.com/OpenSwiftUIProject/OpenSwiftUI, Tests/OpenSwiftUICompatibilityTests
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

final class Flags: ObservableObject {
  @Published var tracked = false
  var untracked = false
}

struct Child: View {
  let flag: Bool
  var body: some View { Text("\(flag)") }
}

struct Parent: View {
  @ObservedObject var flags = Flags()

  var body: some View {
    Child(flag: flags.tracked)
    Child(flag: flags.untracked)
  }
}

// expect: evaluated Parent 1, Child 2
// step: Parent.flags.untracked.toggle()
// expect: evaluated Parent 0, Child 0
// expect: stale Parent
