// format: 1
// title: Row did not run, though it had cause to
// invariant: every-run-has-a-cause
// fault: erased-views-by-type
// seed: 1, case 120
// profiles: measured-6.0
import SwiftUI

struct Row: View {
  let accessory: AnyView

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var titles: [String] = ["b", "a"]

  var body: some View {
    Text("a").task { titles.reverse() }
    Row(accessory: AnyView(Text("\(titles)")))
  }
}
