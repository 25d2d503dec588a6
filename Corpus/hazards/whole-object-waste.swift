// format: 1
// title: An ObservableObject runs views that never read what changed
// hazard: whole-object-waste
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Screen: View {
  @ObservedObject var model = Model()

  var body: some View { EmptyView() }
}

// expect: evaluated Screen 1
// expect: screen none
// expect: commits 0
// step: Screen.model.number = 0
// expect: evaluated Screen 1
// expect: screen none
// expect: stale none
// expect: reset none
// expect: commits 0
