// format: 1
// title: Tracking an object would uncover the == that hides its replacement, so that is not offered
// invariant: offered-fixes-cure
// profiles: eager
import SwiftUI

final class Model {
  var number = 0

  func advance() { number += 0 }
}

struct Row: View, Equatable {
  let model: Model

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Text("\(model.number)") }
}

struct Screen: View {
  @State var isOn = false

  var body: some View {
    Row(model: Model()).equatable()
    Button("a") { isOn = true }.sheet(isPresented: $isOn) {}
  }
}
