// format: 1
// title: Two writes in a transaction give one run; the animation block is the second step
// source: O16, github.com/OpenSwiftUIProject/OpenSwiftUI, Tests/OpenSwiftUICompatibilityTests
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Parent: View {
  @State private var number = 0
  var body: some View { Text("\(number)") }
}

// expect: screen "0"
// step: Parent.number = 1; Parent.number = 2
// expect: evaluated Parent 1
// expect: screen "2"
// step: Parent.number = 3; Parent.number = 4
// expect: evaluated Parent 1
// expect: screen "4"
