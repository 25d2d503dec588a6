// format: 1
// title: Row did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: first-capture-only
// seed: 1, case 327
import SwiftUI

struct Row: View {
  let action: () -> Void

  var body: some View { EmptyView() }
}

struct Screen: View {
  let number = 0
  @State var isOn = false

  var body: some View {
    Row(action: { [number, isOn] in
      print(isOn)
      print(number)
    })
  }
}

// step: Screen.isOn.toggle()
