// format: 1
// title: Rows keyed by index keep their state while their data moves
// hazard: state-on-wrong-row
import Foundation
import SwiftUI

struct Row: View {
  @State private var number = 0
  let token = UUID()

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var isOn = true

  var body: some View {
    ForEach(0..<1) { number in Row() }
    isOn ? AnyView(Row()) : AnyView(Group {})
  }
}

// expect: evaluated Row 2, Screen 1
// expect: screen none
// expect: commits 0
// step: Row[0].number = 1; Screen.isOn = false
// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: stale none
// expect: reset none
// expect: commits 0
