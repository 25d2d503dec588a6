// format: 1
// title: An owner that only passes a binding does not run (disputed)
// source: O32, github.com/fatbobman/FatBlog, swiftUI-state.md
// profiles: equatable-first, opt-in, eager
import SwiftUI

struct Child: View {
  @Binding var number: Int
  var body: some View { Text("\(number)") }
}

struct Parent: View {
  @State private var number = 0
  var body: some View { Child(number: $number) }
}

// step: Parent.number += 1
// expect: evaluated Parent 0, Child 1
