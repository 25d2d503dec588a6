// format: 1
// title: Row is not said to have stale action
// invariant: staleness-is-reported
// fault: overlook-stale-actions
// seed: 1, case 4
// profiles: eager
import SwiftUI

final class Store {
  var number = 0
}

final class Model {
  var store = Store() {
    willSet {}
  }
}

struct Row: View, Equatable {
  let model = Model()

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Button("a") { model.store.number = 0 } }
}

struct Screen: View {
  @State var level = 0

  var body: some View {
    Row().task(id: level) {}
    Row().equatable().task { level += 1 }
  }
}
