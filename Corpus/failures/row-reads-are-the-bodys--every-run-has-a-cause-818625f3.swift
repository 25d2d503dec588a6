// format: 1
// title: Screen ran for a change that it does not depend on
// invariant: every-run-has-a-cause
// fault: row-reads-are-the-bodys
// seed: 1, case 695
// profiles: measured
import Observation
import SwiftUI

@Observable
final class Model {
  var number = 0
}

struct Screen: View {
  let models: [Model] = [Model()]

  var body: some View { ForEach(models.indices, id: \.self) { index in Text("a").id(models[0].number) } }
}

// step: Screen.models[0].number += 0
