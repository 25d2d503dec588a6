// format: 1
// title: Row was equal by members, which the rules do not say; so Row has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: optionals-are-not-plain
// seed: 1, case 7021
// profiles: measured
import SwiftUI

final class Model {
  var number: Int = 0
}

struct Item: Equatable {
  let level: Int

  static func == (lhs: Item, rhs: Item) -> Bool { true }
}

struct Row: View {
  @State private var model: Model = Model()
  let item: Item?

  var body: some View { Text("\(model.number)") }
}

struct Screen: View {
  @State var number: Int = 0

  var body: some View { Row(item: Item(level: number)) }
}

// step: Screen.number = 1; Row.model.number += 1
