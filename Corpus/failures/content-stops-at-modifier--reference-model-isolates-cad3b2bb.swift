// format: 1
// title: Content did not run, though it depends on what was written
// invariant: reference-model-isolates
// fault: content-stops-at-modifier
// seed: 1, case 20
// profiles: opt-in
import Observation
import SwiftUI

struct Box {
  var number: Int
}

@Observable
final class Model {
  var box = Box(number: 0)
}

struct Item: ViewModifier {
  let compute: () -> Int

  func body(content wrapped: Content) -> some View { wrapped }
}

struct Row: View {
  let model: Model

  var body: some View { Text("a").modifier(Item(compute: { [captured = model.box] in 0 })) }
}

struct Screen: View {
  var body: some View { Row(model: Model()) }
}

// step: Row.model.box.number = 0
