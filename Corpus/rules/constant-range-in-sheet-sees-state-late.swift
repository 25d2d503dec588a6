// format: 1
// title: The rows of a constant range in a sheet see unread state late, as the rest of the sheet does
// invariant: presentation-sees-unread-state-late
import SwiftUI

struct Screen: View {
  let rows = 1
  @State var visits = 0
  @State var isPresented = false

  var body: some View {
    Button("Open") {
      visits += 1
      isPresented = true
    }
    .sheet(isPresented: $isPresented) {
      ForEach(0..<rows) { _ in Text("\(visits)") }
    }
  }
}

// step: tap "Open"
// expect: screen "Open", "0"
// expect: stale Screen
