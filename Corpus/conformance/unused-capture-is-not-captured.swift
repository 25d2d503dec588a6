// format: 1
// title: A capture list entry that the closure never uses is read, and not captured
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Row: View {
  let compute: () -> Int

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var title = "b"

  var body: some View { Row(compute: { [title] in 0 }) }
}

// step: Screen.title = "a"
// expect: evaluated Screen 1, Row 0
