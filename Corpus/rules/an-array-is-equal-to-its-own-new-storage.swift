// format: 1
// title: An array that a step has just edited is equal to itself
// profiles: measured
import SwiftUI

final class Model {}

struct Screen: View {
  @State var models: [Model] = [Model()]

  var body: some View { EmptyView() }
}

// step: Screen.models[0] = Screen.models[0]; Screen.models = Screen.models
// expect: evaluated Screen 0
