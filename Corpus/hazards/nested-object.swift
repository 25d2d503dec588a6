// format: 1
// title: An object inside an observed object is not observed
// hazard: nested-object
import SwiftUI

final class Store: ObservableObject {
  @Published var title = "b"
}

final class Model: ObservableObject {
  let store = Store()
}

struct Screen: View {
  @ObservedObject var model = Model()

  var body: some View { Text("\(model.store.title)") }
}

// expect: evaluated Screen 1
// expect: screen "b"
// expect: commits 1
// step: Screen.model.store.title = "a"
// expect: evaluated Screen 0
// expect: screen "b"
// expect: stale Screen
// expect: reset none
// expect: commits 0
