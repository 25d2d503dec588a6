// format: 1
// title: Screen did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: state-subscribes-reader
// seed: 1, case 131
// profiles: measured
import SwiftUI

struct Row: View {
  let compute: () -> Int

  var body: some View { Text("\(compute())") }
}

struct Screen: View {
  @State var number = 0

  var body: some View { Row(compute: { number }) }
}

// step: Screen.number += 1
