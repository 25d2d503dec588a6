// format: 1
// title: An observer runs though it only passes a binding
// source: O33, github.com/fatbobman/FatBlog, swiftUI-state.md
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Child: View {
  @Binding var number: Int
  var body: some View { Text("\(number)") }
}

struct Parent: View {
  @ObservedObject var model = Model()
  var body: some View { Child(number: $model.number) }
}

// step: Parent.model.number += 1
// expect: evaluated Parent 1, Child 1
