// format: 1
// title: A view loses its state when its own button changes its id
// hazard: lost-state
import SwiftUI

struct Child: View {
  @Binding var n: Int
  @State var c = 0

  var body: some View {
    Button("c \(c)") { c += 1 }
    Button("next") { n += 1 }
  }
}

struct Root: View {
  @State var n = 0

  var body: some View { Child(n: $n).id(n) }
}

// step: tap "c 0"
// step: tap "next"
