// format: 1
// title: An observable read in a ForEach closure belongs to the row
// source: S06, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI
import Observation

@Observable final class Model { var count = 0 }

struct Screen: View {
  let model = Model()
  var body: some View { ForEach([1], id: \.self) { _ in Text("\(model.count)") } }
}

// step: Screen.model.count = 1
// expect: evaluated Screen 0
// expect: screen "1"
