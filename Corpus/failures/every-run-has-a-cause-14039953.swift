// format: 1
// title: Badge did not run, though it had cause to
// invariant: every-run-has-a-cause
// seed: 1, case 90195
// profiles: opt-in
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Badge: View {
  @Binding var isOn: Bool

  var body: some View { EmptyView() }
}

struct Row: View {
  @Binding var isOn: Bool
  @ObservedObject var model: Model

  var body: some View { Badge(isOn: $isOn) }
}

struct Screen: View {
  @State private var isOn = true

  var body: some View {
    Row(isOn: $isOn, model: Model())
    Row(isOn: .constant(true), model: Model())
  }
}

// step: Row[1].model.number += 0
