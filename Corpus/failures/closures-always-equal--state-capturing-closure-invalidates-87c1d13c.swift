// format: 1
// title: Row did not run, though it was given a closure that captures state
// invariant: state-capturing-closure-invalidates
// fault: closures-always-equal
// seed: 1, case 4
import SwiftUI

struct Row: View {
  let action: () -> Void

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var number = 0

  var body: some View {
    Text("\(number)")
    Row(action: { number = 0 })
  }
}

// step: Screen.number = 1
