// format: 1
// title: Row is new but has old state; so Row has come back, and remembers something
// invariant: rebirth-starts-afresh
// fault: state-comes-back
// seed: 1, case 1508
// profiles: measured-6.3
import SwiftUI

struct Row: View {
  @State var number = 0

  var body: some View { Button("\(number)") {} }
}

struct Screen: View {
  @State var level: Int = 0

  var body: some View {
    if level == 0 {
      Row()
    }
  }
}

// step: Screen.level += 1; Row.number = 1
// step: Screen.level = 0
