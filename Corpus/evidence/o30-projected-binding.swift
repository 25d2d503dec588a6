// format: 1
// title: A child with a projected binding is skipped when other state changes, and one with a get/set binding runs
// source: O30, github.com/chriseidhof/chriseidhofnl, binding-with-get-set.md
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Child: View {
  @Binding var number: Int
  var body: some View { Text("\(number)") }
}

struct ComputedChild: View {
  @Binding var number: Int
  var body: some View { Text("\(number)") }
}

struct Parent: View {
  @State private var a = 0
  @State private var b = 0

  var body: some View {
    Text("\(a)")
    Child(number: $b)
    ComputedChild(number: Binding(get: { b }, set: { b = $0 }))
  }
}

// step: Parent.a += 1
// expect: evaluated Parent 1, Child 0, ComputedChild 1
