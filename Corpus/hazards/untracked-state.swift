// format: 1
// title: A write to a property that the view is not subscribed to changes nothing on the screen
// hazard: untracked-state
import SwiftUI

final class Model {
  var number = 0
}

struct Screen: View {
  let model = Model()

  var body: some View { Text("\(model.number)") }
}

// expect: evaluated Screen 1
// expect: screen "0"
// expect: commits 1
// step: Screen.model.number = 1
// expect: evaluated Screen 0
// expect: screen "0"
// expect: stale Screen
// expect: reset none
// expect: commits 0
