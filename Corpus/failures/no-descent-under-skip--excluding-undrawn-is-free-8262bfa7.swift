// format: 1
// title: The screen differs with an unread property left out of ==
// invariant: excluding-undrawn-is-free
// fault: no-descent-under-skip
// seed: 1, case 975
import SwiftUI

struct Badge: View {
  @State private var number = 0

  var body: some View { Text("\(number)") }
}

struct Row: View, Equatable {
  let number: Int

  var body: some View { Badge() }
}

struct Screen: View {
  @State private var level = 1

  var body: some View { Row(number: level) }
}

// step: Badge.number = 1; Screen.level = 0
