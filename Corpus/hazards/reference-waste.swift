// format: 1
// title: A rebuilt object, box or array is unequal whatever it holds
// hazard: reference-waste
import SwiftUI

final class Model {}

struct Row: View {
  let models: [Model]

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var model = Model()

  var body: some View { Row(models: [model]) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: commits 0
// step: Screen.model = Model()
// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: stale none
// expect: reset none
// expect: commits 0
