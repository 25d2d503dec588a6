// format: 1
// title: Scalars are compared as bytes, and a String by its ==
// source: O07, github.com/jcmosc/Compute, Tests/ComputeLayoutDescriptorTests
// profiles: measured
import SwiftUI

struct Scalar: View {
  let value: Double
  var body: some View { EmptyView() }
}

struct Words: View {
  let text: String
  var body: some View { EmptyView() }
}

struct Pair: View {
  let pair: (Int, String)
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 1

  var body: some View {
    Text("\(number)")
    Scalar(value: .nan)
    Words(text: "a" + "b")
    Pair(pair: (number / 10, "a" + "b"))
  }
}

// step: Parent.number = 2
// expect: evaluated Scalar 0, Words 0, Pair 0
