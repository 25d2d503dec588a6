// format: 1
// title: Item ran, though at most its content changed
// invariant: modifier-is-a-checkpoint
// fault: modifiers-never-equal
// seed: 2, case 12
import SwiftUI

struct Item: ViewModifier {
  func body(content wrapped: Content) -> some View {}
}

struct Screen: View {
  @State var number = 0

  var body: some View {
    Text("\(number)")
    Text("a").modifier(Item())
  }
}

// step: Screen.number = 1
