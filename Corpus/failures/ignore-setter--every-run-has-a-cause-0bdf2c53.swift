// format: 1
// title: Row did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: ignore-setter
// seed: 1, case 475
import SwiftUI

struct Row: View {
  @Binding var number: Int

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var level: Int = 0

  var body: some View {
    Row(number: Binding(get: { 0 }, set: { [base = level] amount in print(base) }))
  }
}

// step: Screen.level = 1
