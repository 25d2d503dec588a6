// format: 1
// title: Screen's sheet did not see the old value
// invariant: presentation-sees-unread-state-late
// fault: sheet-sees-new-state
// seed: 1, case 36
import SwiftUI

struct Screen: View {
  @State var visits = 0
  @State var isPresented = false

  var body: some View {
    Button("Open 1") {
      visits += 1
      isPresented = true
    }
    .sheet(isPresented: $isPresented) { Text("\(visits)") }
  }
}

// step: tap "Open 1"
