// format: 1
// title: With .equatable() it is used again
// source: O20, swiftui-lab.com/equatableview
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

// step: Parent.number = 2
// expect: evaluated Child 0
