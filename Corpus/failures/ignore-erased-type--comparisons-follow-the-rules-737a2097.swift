// format: 1
// title: The comparisons are miscounted
// invariant: comparisons-follow-the-rules
// fault: ignore-erased-type
// seed: 1, case 144
// profiles: measured-6.0
import SwiftUI

final class Model: ObservableObject {
  @Published var isOn = true
}

struct Screen: View {
  @ObservedObject var model = Model()

  var body: some View { model.isOn ? AnyView(Text("a")) : AnyView(Text("a").padding()) }
}

// step: Screen.model.isOn = false
