// format: 1
// title: A fresh UUID or Date makes its view unequal every time
// hazard: fresh-value-waste
import Foundation
import SwiftUI

struct Row: View {
  let date = Date()

  var body: some View { Text("a") }
}

struct Screen: View {
  @State private var number = 0

  var body: some View {
    Text("\(number)")
    Row()
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "0", "a"
// expect: commits 2
// step: Screen.number = 1
// expect: evaluated Row 1, Screen 1
// expect: screen "1", "a"
// expect: stale none
// expect: reset none
// expect: commits 1
