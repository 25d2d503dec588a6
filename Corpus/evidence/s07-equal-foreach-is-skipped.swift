// format: 1
// title: A ForEach whose data and closure are unchanged does not build its rows again
// source: S07, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI

final class Token {}

struct Row: View {
  let token = Token()
  var body: some View { Text("row") }
}

struct Screen: View {
  @State private var count = 0
  var body: some View {
    Text("\(count)")
    ForEach(0..<1, id: \.self) { _ in Row() }
  }
}

// step: Screen.count = 1
// expect: evaluated Row 0, Screen 1
