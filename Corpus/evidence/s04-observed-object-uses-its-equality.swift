// format: 1
// title: An @ObservedObject is compared by its class's ==
// source: S04, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI

final class Model: ObservableObject, Equatable {
  let id: Int
  @Published var name: String
  init(id: Int, name: String) {
    self.id = id
    self.name = name
  }
  static func == (lhs: Model, rhs: Model) -> Bool { lhs.id == rhs.id }
}

struct Detail: View {
  @ObservedObject var model: Model
  var body: some View { Text(model.name) }
}

final class Store: ObservableObject {
  @Published var model = Model(id: 1, name: "old")
}

struct Screen: View {
  @StateObject var store = Store()
  var body: some View {
    VStack {
      Detail(model: store.model)
      Button("Reload") { store.model = Model(id: 1, name: "new") }
    }
  }
}

// step: tap "Reload"
// expect: evaluated Detail 0, Screen 1
// expect: screen "old", "Reload"
