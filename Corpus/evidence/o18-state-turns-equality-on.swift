// format: 1
// title: A child with @State is skipped by its == with no modifier
// source: O18, swiftui-lab.com/equatableview
// profiles: equatable-first, measured
import SwiftUI

struct Child: View, Equatable {
  let number: Int
  @State private var isOn = false

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.number % 2 == rhs.number % 2 }

  var body: some View { Text("\(number % 2)") }
}

struct Parent: View {
  @State private var number = 0
  var body: some View { Child(number: number) }
}

// step: Parent.number = 2
// expect: evaluated Child 0
