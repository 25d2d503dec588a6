// format: 1
// title: A published write runs the parent and only the child that changed
// source: O13, github.com/OpenSwiftUIProject/OpenSwiftUI, Tests/OpenSwiftUICompatibilityTests
// profiles: equatable-first, measured, opt-in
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
  @StateObject private var flags = Flags()

  var body: some View {
    Child(flag: flags.tracked)
    Child(flag: flags.untracked)
  }
}

// expect: evaluated Parent 1, Child 2
// step: Parent.flags.tracked.toggle()
// expect: evaluated Parent 1, Child 1
