// format: 1
// title: A model that a skipped view keeps goes on forwarding
// profiles: measured
import Combine
import SwiftUI

final class Storage {}

final class Store: ObservableObject {
  var storage = Storage() {
    willSet { self.objectWillChange.send() }
  }
}

final class Model: ObservableObject {
  @Published var isOn: Bool
  let store: Store
  var anyCancellable: AnyCancellable?

  init(isOn: Bool, store: Store) {
    self.isOn = isOn
    self.store = store
    anyCancellable = store.objectWillChange.sink { [weak self] _ in self?.objectWillChange.send() }
  }
}

struct Row: View, Equatable {
  @ObservedObject var model: Model

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { EmptyView() }
}

struct Screen: View {
  @StateObject var model = Model(isOn: false, store: Store())

  var body: some View { Row(model: Model(isOn: true, store: model.store)) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen none
// step: Screen.model.isOn.toggle()
// expect: evaluated Row 0, Screen 1
// expect: screen none
// step: Screen.model.store.storage = Storage()
// expect: evaluated Row 1, Screen 1
