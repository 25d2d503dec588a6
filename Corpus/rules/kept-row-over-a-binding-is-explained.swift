// format: 1
// title: A ForEach over a binding keeps its rows if the elements' == says equal
// invariant: blame-is-fair
// hazard: partial-model-equality
// profiles: measured
import SwiftUI

struct Item: Identifiable, Equatable {
  let id: Int
  var number: Int

  static func == (lhs: Item, rhs: Item) -> Bool { lhs.id == rhs.id }
}

final class Model: ObservableObject {
  @Published var items = [Item(id: 0, number: 0)]
}

struct Screen: View {
  @StateObject var model = Model()

  var body: some View { ForEach($model.items) { $item in Text("\(item.number)") } }
}

// step: Screen.model.items[0].number += 1
// expect: screen "0"
// expect: stale Screen
