// format: 1
// title: A state's initial value counts only when its identity begins
// profiles: equatable-first, measured
import SwiftUI

struct Draft: View {
  @State var text: String
  var body: some View { Text(text) }
}

struct Letter: View {
  @State private var template = "Dear"
  var body: some View { Draft(text: template) }
}

// step: Letter.template = "Hello"
// expect: screen "Dear"
// expect: stale none
// expect: evaluated Draft 0
// expect(measured): evaluated Draft 1
