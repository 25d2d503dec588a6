// format: 1
// title: Row ran for a change that it does not depend on
// invariant: every-run-has-a-cause
// fault: environment-always-changes
// seed: 1, case 106
// profiles: opt-in
import SwiftUI

struct Box {}

extension EnvironmentValues {
  @Entry var theme = Box()
}

struct Row: View {
  @Environment(\.theme) var theme

  var body: some View { EmptyView() }
}

struct Screen: View {
  let box = Box()
  @State var isOn = false

  var body: some View {
    Row().environment(\.theme, box)
    Text("a").sheet(isPresented: $isOn) {}
  }
}

// step: Screen.isOn.toggle()
