// format: 1
// title: An .task had cause to run, and did not
// invariant: effects-run-once-per-cause
// fault: task-ignores-id
// seed: 1, case 26
import SwiftUI

struct Screen: View {
  @State var title = "b"

  var body: some View { Text("a").task(id: title) { title = "a" } }
}
