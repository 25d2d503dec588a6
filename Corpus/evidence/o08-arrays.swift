// format: 1
// title: An array is compared by == if it has one, and otherwise by its storage
// source: O08, github.com/jcmosc/Compute, Tests/ComputeLayoutDescriptorTests
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Item {
  let number: Int
}

struct Numbers: View {
  let numbers: [Int]
  var body: some View { EmptyView() }
}

struct Items: View {
  let items: [Item]
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 1

  var body: some View {
    Numbers(numbers: [number / 10])
    Items(items: [Item(number: number / 10)])
  }
}

// step: Parent.number = 2
// expect: evaluated Numbers 0, Items 1
