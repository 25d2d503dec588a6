// format: 1
// title: The symptoms of duplicate-ids are not those that the model sees
// invariant: symptoms-follow-the-verdicts
// fault: overlook-duplicate-ids
// seed: 1, case 11
// profiles: measured-6.0
import SwiftUI

final class Model: ObservableObject {
  @Published var numbers: [Int] = []
}

struct Item: Hashable {}

struct Screen: View {
  @StateObject var model: Model = Model()

  var body: some View { ForEach([Item(), Item()], id: \.self) { key in EmptyView() } }
}

// step: Screen.model.numbers = []
