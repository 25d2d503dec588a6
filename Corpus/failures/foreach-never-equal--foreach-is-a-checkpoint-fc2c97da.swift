// format: 1
// title: A row of Screen was built with no cause
// invariant: foreach-is-a-checkpoint
// fault: foreach-never-equal
// seed: 1, case 16
// profiles: measured
import SwiftUI

extension EnvironmentValues {
  @Entry var theme: [Bool] = []
}

struct Screen: View {
  @State var isOn = false

  var body: some View {
    Text("a").environment(\.theme, [isOn])
    ForEach(0..<1) { number in EmptyView() }
  }
}

// step: Screen.isOn.toggle()
