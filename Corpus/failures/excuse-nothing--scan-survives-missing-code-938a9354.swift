// format: 1
// title: Screen is skipped: '$title' is not a binding
// invariant: scan-survives-missing-code
// fault: excuse-nothing
// seed: 1, case 150
// profiles: measured-6.0
import SwiftUI

struct Screen: View {
  @State var titles: [String] = []

  var body: some View {
    ForEach($titles, id: \.self) { $title in Text("a") }
    Text("b")
  }
}
