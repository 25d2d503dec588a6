// format: 1
// title: The primitives are the same, with 1 commit
// invariant: identical-output-commits-nothing
// fault: commit-new-action
// seed: 1, case 32
import SwiftUI

final class Storage {}

struct Screen: View {
  @State private var storages: [Storage] = []

  var body: some View {
    if storages.isEmpty {}
    Button("a") {}
  }
}

// step: Screen.storages = []
