// format: 1
// title: A == through an environment object freezes its view (disputed)
// source: O40, github.com/nalexn/nalexn.github.io, 2019-12-20-swiftui-observableobject.markdown
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Child: View, Equatable {
  let shared: Model
  @EnvironmentObject private var model: Model

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.shared.number == rhs.shared.number }

  var body: some View { Text("\(model.number)") }
}

struct Parent: View {
  @StateObject private var model = Model()
  var body: some View { Child(shared: model).equatable().environmentObject(model) }
}

// step: Parent.model.number = 1
// Published, and given by no profile: screen "0"
// expect: screen "1"
