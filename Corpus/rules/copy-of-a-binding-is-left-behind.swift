// format: 1
// title: State that is copied from a binding is left behind
// hazard: seeded-state
import SwiftUI

struct Child: View {
  @Binding var n: Int
  @State var copy = 0

  var body: some View { Text("copy \(copy)").onAppear { copy = n } }
}

struct Root: View {
  @State var n = 1

  var body: some View { Child(n: $n) }
}

// step: Root.n = 2
