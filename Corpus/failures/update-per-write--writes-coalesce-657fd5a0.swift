// format: 1
// title: Screen ran twice
// invariant: writes-coalesce
// fault: update-per-write
// seed: 1, case 5
import SwiftUI

final class Model {
  let title = "a"
}

struct Screen: View {
  @State private var numbers: [Int] = [0]
  @State private var model = Model()

  var body: some View {
    Group {}.id(model.title)
    Text("\(numbers)")
  }
}

// step: Screen.model = Model(); Screen.numbers[0] = 1
