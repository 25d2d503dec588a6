// format: 1
// title: The .onAppear in Screen ran with no cause
// invariant: effects-run-once-per-cause
// fault: appear-at-each-run
// seed: 1, case 24
import SwiftUI

struct Screen: View {
  @State var title = "b"

  var body: some View {
    if title == "b" {
      Text("a").task { title = "a" }
    }
    Text("a").onAppear {}
  }
}
