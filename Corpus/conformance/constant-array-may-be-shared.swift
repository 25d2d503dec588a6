// format: 1
// title: A constant array is rebuilt in a debug build, and may be shared in an optimised one
// profiles: measured
import SwiftUI

struct Item {
  let number: Int
}

struct Row: View {
  let items: [Item]

  var body: some View { Text("\(items.count)") }
}

struct Screen: View {
  @State private var count = 0

  var body: some View {
    Text("\(count)")
    Row(items: [Item(number: 1)])
  }
}

// With -O the compiled Row does not run. `conform` allows either.
// step: Screen.count += 1
// expect: evaluated Screen 1, Row 1
