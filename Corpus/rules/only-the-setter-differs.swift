// format: 1
// title: The setter of a Binding(get:set:) is compared
import SwiftUI

struct Row: View {
  @Binding var n: Int
  var body: some View { Button("Tap") { n = 1 } }
}
struct Screen: View {
  @State var id = 0
  var body: some View { Row(n: Binding(get: { 0 }, set: { [id] value in print(id, value) })) }
}
// step: Screen.id = 1
// expect: evaluated Row 1
// expect: stale none
