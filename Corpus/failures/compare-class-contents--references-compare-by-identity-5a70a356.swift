// format: 1
// title: Row did not run, though it was given another object
// invariant: references-compare-by-identity
// fault: compare-class-contents
// seed: 1, case 1
// profiles: measured-6.0
import SwiftUI

final class Storage {
  let isOn: Bool

  init(isOn: Bool) { self.isOn = isOn }
}

struct Row: View {
  let storage: Storage

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var storage2 = Storage(isOn: true)

  var body: some View { Row(storage: storage2) }
}

// step: Screen.storage2 = Storage(isOn: false); Screen.storage2 = Storage(isOn: true)
