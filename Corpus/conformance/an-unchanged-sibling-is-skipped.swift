// format: 1
// title: A later sibling that has not changed is skipped
// profiles: measured-6.0
import SwiftUI

struct Row: View {
  let number: Int

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var number = 0

  var body: some View {
    Text("a")
    Row(number: 0)
    Row(number: number)
  }
}

// expect: evaluated Row 2, Screen 1
// expect: screen "a"
// step: Screen.number += 1
// expect: evaluated Row 1, Screen 1
// expect: screen "a"
