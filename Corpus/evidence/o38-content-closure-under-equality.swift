// format: 1
// title: Content that reads the outer view's state goes stale in a container with a ==
// source: O38, github.com/pointfreeco/swift-composable-architecture/pull/354
// profiles: measured
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Container: View, Equatable {
  @ObservedObject var model: Model
  let content: () -> Text

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.model.number == rhs.model.number }

  var body: some View { content() }
}

struct Parent: View {
  let model = Model()
  @State private var isOn = false
  var body: some View { Container(model: model) { Text("\(isOn)") } }
}

// step: Parent.isOn.toggle()
// expect: screen "false"
