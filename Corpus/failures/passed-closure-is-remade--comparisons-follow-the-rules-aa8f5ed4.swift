// format: 1
// title: Badge was unequal at action by closure (uncertain), which the rules do not say
// invariant: comparisons-follow-the-rules
// fault: passed-closure-is-remade
// seed: 1, case 180
// profiles: measured
import SwiftUI

struct Badge: View {
  let action: () -> Void

  var body: some View { EmptyView() }
}

struct Row: View {
  let action: () -> Void
  @State var isOn = false

  var body: some View {
    Text("\(isOn)")
    Badge(action: action)
  }
}

struct Screen: View {
  let number = 0

  var body: some View { Row(action: { print(number) }) }
}

// step: Row.isOn.toggle()
