// format: 1
// title: Row did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: arrays-by-count
// seed: 1, case 9
import SwiftUI

final class Storage {}

final class Model: ObservableObject {
  @Published var storages: [Storage] = [Storage()]
}

struct Row: View {
  let storages: [Storage]

  var body: some View { EmptyView() }
}

struct Screen: View {
  @ObservedObject var model = Model()

  var body: some View { Row(storages: model.storages) }
}

// step: Screen.model.storages[0] = Storage()
