// format: 1
// title: An array or a dictionary is compared by == if it has one, and otherwise by its storage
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

struct NumberTable: View {
  let numbers: [String: Int]
  var body: some View { EmptyView() }
}

struct ItemTable: View {
  let items: [String: Item]
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 1

  var body: some View {
    Numbers(numbers: [number / 10])
    Items(items: [Item(number: number / 10)])
    NumberTable(numbers: ["a": number / 10])
    ItemTable(items: ["a": Item(number: number / 10)])
  }
}

// step: Parent.number = 2
// expect: evaluated Numbers 0, Items 1, NumberTable 0, ItemTable 1
