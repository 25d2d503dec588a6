// format: 1
// title: A stored view is unequal if its state would start from another value
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Editor: View {
  @State var number: Int

  var body: some View { Text("editing \(number)") }
}

struct Screen: View {
  @State private var number = 0

  var body: some View {
    Button("Next") { number += 1 }
    NavigationLink("Edit") { Editor(number: number) }
  }
}

// step: tap "Next"
// step: tap "Edit"
// expect: screen "Next", "editing 1"
// expect: stale none
