// format: 1
// title: Screen's body does not give what its source says
// invariant: bodies-follow-the-source
// fault: keep-old-action
// seed: 1, case 3
// profiles: measured
import SwiftUI

struct Screen: View {
  @State var visits = 0
  @State var isPresented = false

  var body: some View { Button("a") { visits += 0 }.sheet(isPresented: $isPresented) {} }
}

// step: Screen.isPresented.toggle()
