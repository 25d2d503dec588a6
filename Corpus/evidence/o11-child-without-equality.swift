// format: 1
// title: A child that is not Equatable runs for 0, 2 and 4
// source: O11, github.com/OpenSwiftUIProject/OpenSwiftUI, Tests/OpenSwiftUICompatibilityTests
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Child: View {
  let number: Int
  var body: some View { Text("\(number % 2)") }
}

struct Parent: View {
  @State private var number = 0
  var body: some View { Child(number: number) }
}

// expect: evaluated Child 1
// step: Parent.number = 2
// expect: evaluated Child 1
// step: Parent.number = 4
// expect: evaluated Child 1
