// format: 1
// title: An id that is made afresh destroys its view, and its state, each time
// hazard: unstable-id
import Foundation
import SwiftUI

struct Screen: View {
  @State private var isOn = true

  var body: some View { Text("\(isOn)").id(UUID()) }
}

// expect: evaluated Screen 1
// expect: screen "true"
// expect: commits 1
// step: Screen.isOn.toggle()
// expect: evaluated Screen 1
// expect: screen "false"
// expect: stale none
// expect: reset none
// expect: commits 2
