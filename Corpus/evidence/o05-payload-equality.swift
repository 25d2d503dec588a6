// format: 1
// title: A payload's == is used only in an indirect case
// source: O05, github.com/jcmosc/Compute, Tests/ComputeLayoutDescriptorTests
// profiles: measured
import SwiftUI

struct Parity: Equatable {
  let number: Int
  static func == (lhs: Parity, rhs: Parity) -> Bool { lhs.number % 2 == rhs.number % 2 }
}

enum Inline: Equatable {
  case holding(Parity)
}

enum Boxed: Equatable {
  indirect case holding(Parity)
}

struct InlineHolder: View {
  let value: Inline
  var body: some View { EmptyView() }
}

struct BoxedHolder: View {
  let value: Boxed
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 0

  var body: some View {
    InlineHolder(value: Inline.holding(Parity(number: number)))
    BoxedHolder(value: Boxed.holding(Parity(number: number)))
  }
}

// step: Parent.number = 2
// expect: evaluated InlineHolder 1, BoxedHolder 0
