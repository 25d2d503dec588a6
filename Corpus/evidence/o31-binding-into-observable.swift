// format: 1
// title: A child bound to one observable property is skipped when another changes; @State stands for @Bindable
// source: O31, github.com/pointfreeco/swift-perception/issues/55
// profiles: equatable-first, measured, opt-in
import Observation
import SwiftUI

@Observable
final class Model {
  var a = 0
  var b = 0
}

struct Child: View {
  @Binding var number: Int
  var body: some View { Text("\(number)") }
}

struct Parent: View {
  @State private var model = Model()

  var body: some View {
    Text("\(model.a)")
    Child(number: $model.b)
  }
}

// step: Parent.model.a += 1
// expect: evaluated Parent 1, Child 0
