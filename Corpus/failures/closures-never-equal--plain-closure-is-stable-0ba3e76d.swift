// format: 1
// title: Row ran, though all that is new is a closure that captures nothing
// invariant: plain-closure-is-stable
// fault: closures-never-equal
// seed: 1, case 6
import SwiftUI

struct Row: View {
  let action: () -> Void

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var isOn = false

  var body: some View {
    Row(action: {})
    Text("\(isOn)")
  }
}

// step: Screen.isOn.toggle()
