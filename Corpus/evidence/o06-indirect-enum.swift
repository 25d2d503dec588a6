// format: 1
// title: An indirect enum that is not Equatable is compared by its payload
// source: O06, github.com/jcmosc/Compute, Tests/ComputeLayoutDescriptorTests
// profiles: equatable-first, measured, opt-in
import SwiftUI

indirect enum Tree {
  case leaf(Int, String)
}

struct Holder: View {
  let tree: Tree
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 0

  var body: some View { Holder(tree: Tree.leaf(number / 2, "a")) }
}

// step: Parent.number = 1
// expect: evaluated Parent 1, Holder 0
// step: Parent.number = 2
// expect: evaluated Parent 1, Holder 1
