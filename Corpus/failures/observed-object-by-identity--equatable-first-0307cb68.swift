// format: 1
// title: Row ran, though its == says equal
// invariant: equatable-first
// fault: observed-object-by-identity
// seed: 1, case 2018
// profiles: measured-6.0
import SwiftUI

final class Store: ObservableObject, Equatable {
  static func == (lhs: Store, rhs: Store) -> Bool { true }
}

final class Model: ObservableObject {
  @Published var store = Store()
}

struct Row: View {
  @ObservedObject var store2: Store

  var body: some View { EmptyView() }
}

struct Screen: View {
  @StateObject var model = Model()

  var body: some View { Row(store2: Store()) }
}

// step: Screen.model.store = Store()
