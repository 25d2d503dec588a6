// format: 1
// title: With a parity == and .equatable() it runs once, which is within the published one to three
// source: O12, github.com/OpenSwiftUIProject/OpenSwiftUI, Tests/OpenSwiftUICompatibilityTests
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Child: View, Equatable {
  let number: Int

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.number % 2 == rhs.number % 2 }

  var body: some View { Text("\(number % 2)") }
}

struct Parent: View {
  @State private var number = 0
  var body: some View { Child(number: number).equatable() }
}

// expect: evaluated Child 1
// step: Parent.number = 2
// expect: evaluated Child 0
// step: Parent.number = 4
// expect: evaluated Child 0
