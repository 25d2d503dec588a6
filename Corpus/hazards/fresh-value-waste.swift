// format: 1
// title: A fresh UUID or Date makes its view unequal every time
// hazard: fresh-value-waste
import Foundation
import SwiftUI

struct Row: View {
  let date = Date()

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var number = 1

  var body: some View {
    Text("\(number)")
    Row()
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "1"
// expect: commits 1
// step: Screen.number = 0
// expect: evaluated Row 1, Screen 1
// expect: screen "0"
// expect: stale none
// expect: reset none
// expect: commits 1
