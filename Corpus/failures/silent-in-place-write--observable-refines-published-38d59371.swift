// format: 1
// title: The screen differs with @Observable
// invariant: observable-refines-published
// fault: silent-in-place-write
// seed: 1, case 22
import SwiftUI

struct Box {
  var isOn: Bool
}

final class Model: ObservableObject {
  @Published var box = Box(isOn: true)
}

struct Screen: View {
  @StateObject private var model = Model()

  var body: some View { Text("\(model.box)") }
}

// step: Screen.model.box.isOn = false
