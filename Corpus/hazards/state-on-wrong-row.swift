// format: 1
// title: Rows keyed by index keep their state while their data moves
// hazard: state-on-wrong-row
import SwiftUI

final class Storage {}

struct Row: View {
  let storage: Storage
  @State private var isOn = false

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var storages: [Storage] = [Storage(), Storage()]

  var body: some View { ForEach(storages.indices) { index in Row(storage: storages[index]) } }
}

// expect: evaluated Row 2, Screen 1
// expect: screen none
// expect: commits 0
// step: Row[0].isOn.toggle(); Screen.storages.reverse()
// expect: evaluated Row 2, Screen 1
// expect: screen none
// expect: stale none
// expect: reset none
// expect: commits 0
