// format: 1
// title: A view that comes back makes the default of an @Entry again
import SwiftUI

@Observable final class Model { var n = 0 }

extension EnvironmentValues { @Entry var model = Model() }

struct Leaf: View {
  @Environment(\.model) var model

  var body: some View { Button("n \(model.n)") { model.n += 1 } }
}

struct Root: View {
  @State var shown = true

  var body: some View { if shown { Leaf() } }
}

// step: tap "n 0"
// step: Root.shown = false
// step: Root.shown = true
// expect: screen "n 0"
