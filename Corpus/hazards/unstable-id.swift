// format: 1
// title: An id that is made afresh destroys its view, and its state, each time
// hazard: unstable-id
import Foundation
import SwiftUI

struct Screen: View {
  @State private var number = 1

  var body: some View { Text("\(number)").id(UUID()) }
}

// expect: evaluated Screen 1
// expect: screen "1"
// expect: commits 1
// step: Screen.number = 0
// expect: evaluated Screen 1
// expect: screen "0"
// expect: stale none
// expect: reset none
// expect: commits 2
