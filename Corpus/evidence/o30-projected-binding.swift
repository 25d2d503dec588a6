// format: 1
// title: A child with a projected binding is skipped when other state changes
// source: O30, github.com/chriseidhof/chriseidhofnl, binding-with-get-set.md
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Child: View {
  @Binding var number: Int
  var body: some View { Text("\(number)") }
}

struct Parent: View {
  @State private var a = 0
  @State private var b = 0

  var body: some View {
    Text("\(a)")
    Child(number: $b)
  }
}

// step: Parent.a += 1
// expect: evaluated Parent 1, Child 0
