// format: 1
// title: Rows keyed by index keep their state while their data moves
// hazard: state-on-wrong-row
import SwiftUI

struct Row: View {
  let numbers: [Int]
  @State private var number = 0

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var item = [0, 0]

  var body: some View { ForEach(item.indices) { index in Row(numbers: item) } }
}

// expect: evaluated Row 2, Screen 1
// expect: screen none
// expect: commits 0
// step: Row[0].number = 1; Screen.item.remove(at: 0)
// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: stale none
// expect: reset none
// expect: commits 0
