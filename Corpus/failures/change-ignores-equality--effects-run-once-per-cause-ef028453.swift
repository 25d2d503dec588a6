// format: 1
// title: The .onChange in Screen ran with no cause
// invariant: effects-run-once-per-cause
// fault: change-ignores-equality
// seed: 1, case 395
// profiles: measured
import Observation
import SwiftUI

struct Item: Equatable {
  var number: Int

  static func == (lhs: Item, rhs: Item) -> Bool { true }
}

@Observable
final class Model {
  var item = Item(number: 0)
}

struct Screen: View {
  let model = Model()

  var body: some View { Text("a").onChange(of: model.item) { _ in EmptyView() } }
}

// step: Screen.model.item.number = 1
