// format: 1
// title: A plain class is compared by its pointer, and an Equatable one by its ==
// source: O09, github.com/jcmosc/Compute, Tests/ComputeLayoutDescriptorTests
// profiles: equatable-first, measured, opt-in
import SwiftUI

final class Plain {}

final class Valued: Equatable {
  static func == (lhs: Valued, rhs: Valued) -> Bool { true }
}

struct HoldsPlain: View {
  let object: Plain
  var body: some View { EmptyView() }
}

struct HoldsValued: View {
  let object: Valued
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 1

  var body: some View {
    Text("\(number)")
    HoldsPlain(object: Plain())
    HoldsValued(object: Valued())
  }
}

// step: Parent.number = 2
// expect: evaluated HoldsPlain 1, HoldsValued 0
