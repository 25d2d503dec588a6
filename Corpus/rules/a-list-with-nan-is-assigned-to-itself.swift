// format: 1
// title: Assigning a list with NaN in it to itself changes nothing, since its storage is the same
// profiles: measured
import SwiftUI

struct Screen: View {
  @State var ratios: [Double] = [0.0]

  var body: some View { Text("\(ratios.count)") }
}

// step: Screen.ratios[0] = Double.nan; Screen.ratios = Screen.ratios
// expect: evaluated Screen 1
// step: Screen.ratios = Screen.ratios
// expect: evaluated Screen 0
