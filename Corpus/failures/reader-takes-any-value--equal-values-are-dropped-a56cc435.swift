// format: 1
// title: Row was told that 'theme' changed
// invariant: equal-values-are-dropped
// fault: reader-takes-any-value
// seed: 1, case 5990
// profiles: measured
import SwiftUI

struct Item: Equatable {
  let id: Int

  static func == (lhs: Item, rhs: Item) -> Bool { true }
}

extension EnvironmentValues {
  @Entry var theme = Item(id: 0)
}

struct Row: View {
  @Environment(\.theme) var theme

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var number = 0

  var body: some View { Row().environment(\.theme, Item(id: number)) }
}

// step: Screen.number += 1
