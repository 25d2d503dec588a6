// format: 1
// title: 1 primitive was changed, and the 0 commits of that kind do not match
// invariant: commits-are-the-screen-diff
// fault: erased-views-are-diffed
// seed: 1, case 153
// profiles: eager
import SwiftUI

final class Storage {}

final class Model: ObservableObject {
  @Published var storages: [Storage] = []
}

struct Screen: View {
  @StateObject var model = Model()

  var body: some View {
    AnyView(Image("a"))
    Button("Tap 3", action: { model.storages.reverse() })
  }
}

// step: tap "Tap 3"
