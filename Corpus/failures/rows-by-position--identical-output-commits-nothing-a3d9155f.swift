// format: 1
// title: The primitives changed, with 0 commits
// invariant: identical-output-commits-nothing
// fault: rows-by-position
// seed: 1, case 105
import SwiftUI

final class Model: ObservableObject {
  @Published var numbers: [Int] = [0]
}

struct Screen: View {
  @StateObject private var model = Model()

  var body: some View { ForEach(model.numbers, id: \.self) { number in Text("a") } }
}

// step: Screen.model.numbers[0] = 1
