// format: 1
// title: Row is new but has old state
// invariant: identity-owns-state
// fault: state-comes-back
// seed: 1, case 17
import SwiftUI

struct Row: View {
  @State private var number = 0

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var isOn = true

  var body: some View { isOn ? AnyView(Row()) : AnyView(Text("a")) }
}

// step: Screen.isOn.toggle()
// step: Screen.isOn = true
