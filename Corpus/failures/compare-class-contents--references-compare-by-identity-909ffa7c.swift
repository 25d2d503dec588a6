// format: 1
// title: Row did not run, though it was given another object
// invariant: references-compare-by-identity
// fault: compare-class-contents
// seed: 1, case 8
// profiles: measured
import SwiftUI

final class Storage {}

struct Row: View {
  let storage: Storage

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var storage = Storage()

  var body: some View { Row(storage: storage) }
}

// step: Screen.storage = Storage()
