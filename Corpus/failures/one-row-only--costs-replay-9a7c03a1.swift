// format: 1
// title: Tap "a" is said to run ["Row"], and runs ["Row", "Row"]
// invariant: costs-replay
// fault: one-row-only
// seed: 1, case 250
// profiles: measured
import SwiftUI

struct Row: View {
  @AppStorage("a") var number = 0

  var body: some View {
    Text("\(number)")
    Button("a") { number += 1 }
  }
}

struct Screen: View {
  var body: some View { ForEach(0..<2) { number in Row() } }
}
