// format: 1
// title: A fresh value is waste in an optional too
// hazard: fresh-value-waste
import SwiftUI

struct Row: View {
  let date: Date?

  var body: some View { Text("row") }
}

struct Screen: View {
  @State private var count = 0

  var body: some View {
    Text("\(count)")
    Row(date: Date())
  }
}

// step: Screen.count = 1
// expect: evaluated Row 1
