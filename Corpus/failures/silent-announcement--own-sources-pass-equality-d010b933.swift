// format: 1
// title: Row did not run, though one of its own sources changed
// invariant: own-sources-pass-equality
// fault: silent-announcement
// seed: 1, case 21
import SwiftUI

final class Model: ObservableObject {
  var ratio = 0.0 {
    didSet { self.objectWillChange.send() }
  }
}

@Equatable
struct Row: View {
  @StateObject var model = Model()

  var body: some View { EmptyView() }
}

struct Screen: View {
  var body: some View { Row() }
}

// step: Row.model.ratio = 0.0
