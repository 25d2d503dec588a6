// format: 1
// title: A closure that captures state runs its holder for nothing
// hazard: closure-waste
import SwiftUI

struct Row: View {
  let action: () -> Void

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var number = 0

  var body: some View {
    if number > 0 {}
    Row(action: { number += 0 })
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: commits 0
// step: Screen.number += 1
// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: stale none
// expect: reset none
// expect: commits 0
