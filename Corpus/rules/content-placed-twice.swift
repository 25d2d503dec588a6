// format: 1
// title: A modifier that places its content twice updates both
import SwiftUI

struct Mirror: ViewModifier {
  func body(content: Content) -> some View {
    content
    content.opacity(0.5)
  }
}
struct Screen: View {
  @State var n = 0
  var body: some View { Text("\(n)").modifier(Mirror()) }
}
// step: Screen.n = 1
// expect: screen "1", "1"
