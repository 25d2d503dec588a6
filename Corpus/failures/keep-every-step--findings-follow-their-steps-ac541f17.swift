// format: 1
// title: Whole-object-waste ends with a step that does more than it needs to
// invariant: findings-follow-their-steps
// fault: keep-every-step
// seed: 1, case 4
import SwiftUI

final class Model: ObservableObject {
  @Published var number: Int = 0
}

struct Screen: View {
  @StateObject var model: Model = Model()

  var body: some View { EmptyView() }
}

// step: Screen.model.number += 0; Text("a")
