// format: 1
// title: The .onChange in Row ran another closure than it should
// invariant: effects-run-once-per-cause
// fault: perform-new-closure
// seed: 1, case 102
import SwiftUI

struct Row: View {
  let number: Int

  var body: some View { Text("a").onChange(of: number) { _ in print(number) } }
}

struct Screen: View {
  @State var number = 1

  var body: some View { Row(number: number) }
}

// step: Screen.number = 0
