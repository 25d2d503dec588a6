// format: 1
// title: An object inside an observed object is not observed
// hazard: nested-object
import SwiftUI

final class Store: ObservableObject {
  @Published var box = [0]
}

final class Model: ObservableObject {
  let store = Store()
}

struct Screen: View {
  @StateObject private var model = Model()

  var body: some View { Text("\(model.store.box)") }
}

// expect: evaluated Screen 1
// expect: screen "[0]"
// expect: commits 1
// step: Screen.model.store.box = []
// expect: evaluated Screen 0
// expect: screen "[0]"
// expect: stale Screen
// expect: reset none
// expect: commits 0
