// format: 1
// title: 1 primitive was changed, and the 0 commits of that kind do not match
// invariant: commits-are-the-screen-diff
// fault: commit-only-text
// seed: 1, case 221
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Screen: View {
  @StateObject var model = Model()

  var body: some View { Divider().opacity(model.number == 0 ? 1 : 0) }
}

// step: Screen.model.number += 1
