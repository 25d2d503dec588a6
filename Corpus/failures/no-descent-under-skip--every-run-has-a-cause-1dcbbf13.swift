// format: 1
// title: Content did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: no-descent-under-skip
// seed: 1, case 20
import SwiftUI

struct Box {}

final class Model {
  let box = Box()
}

struct Item: ViewModifier {
  let box: Box

  func body(content wrapped: Content) -> some View { wrapped }
}

struct Screen: View {
  @State var model = Model()

  var body: some View { Text("a").modifier(Item(box: model.box)) }
}

// step: Screen.model = Model()
