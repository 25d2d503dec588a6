// format: 1
// title: Without the @State the == is not used
// source: O19, swiftui-lab.com/equatableview
// profiles: measured, opt-in, eager
import SwiftUI

struct Child: View, Equatable {
  let number: Int

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.number % 2 == rhs.number % 2 }

  var body: some View { Text("\(number % 2)") }
}

struct Parent: View {
  @State private var number = 0
  var body: some View { Child(number: number) }
}

// step: Parent.number = 2
// expect: evaluated Child 1
