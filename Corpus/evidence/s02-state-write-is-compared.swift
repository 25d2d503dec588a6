// format: 1
// title: Writing an identical struct to @State runs nothing, Equatable or not
// source: S02, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI

struct Item { var number: Int }

struct Screen: View {
  @State private var item = Item(number: 0)
  var body: some View { Text("\(item.number)") }
}

// step: Screen.item = Item(number: 0)
// expect: evaluated Screen 0
