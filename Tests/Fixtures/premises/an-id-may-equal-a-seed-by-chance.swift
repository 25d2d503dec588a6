// format: 1
// title: State is not keyed by an id that only ends up equal to its seed
// invariant: kept-up-state-is-never-left-behind
// profiles: measured
import SwiftUI

struct Item {
  var number: Int = 0
  var level: Int = 0
}

struct Styling: ViewModifier {
  @State var score: Int

  func body(content: Content) -> some View { Text("\(score)") }
}

struct Screen: View {
  @State var item: Item = Item()

  var body: some View { Group {}.modifier(Styling(score: item.level)).id(item.number) }
}

// step: Screen.item = Item(number: 1); withAnimation { Screen.item.level += 1 }
