// format: 1
// title: What is inside a new .id begins again and what is outside does not; state stands for onAppear
// source: O17, github.com/OpenSwiftUIProject/OpenSwiftUI, Tests/OpenSwiftUICompatibilityTests
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Inside: View {
  @State private var number = 0
  var body: some View { Text("\(number)") }
}

struct Outside: View {
  @State private var isFlipped = false
  var body: some View { Inside().id(isFlipped) }
}

// step: Outside.isFlipped = true
// expect: reset Inside
