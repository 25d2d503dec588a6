// format: 1
// title: For whole-object-waste, to change nothing is offered, and is no cure
// invariant: remedies-follow-their-trials
// fault: trust-any-fix
// seed: 1, case 0
import SwiftUI

final class Model: ObservableObject {
  @Published var number: Int = 0
}

struct Screen: View {
  @StateObject var model: Model = Model()

  var body: some View { EmptyView() }
}

// step: Screen.model.number += 0
