// format: 1
// title: A closure that captures state runs its holder for nothing
// hazard: closure-waste
import SwiftUI

struct Row: View {
  let action: () -> Void

  var body: some View { Text("a") }
}

struct Screen: View {
  @State private var box = [0]

  var body: some View {
    Text("\(box)")
    Row(action: { print(box) })
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "[0]", "a"
// expect: commits 2
// step: Screen.box = []
// expect: evaluated Row 1, Screen 1
// expect: screen "[]", "a"
// expect: stale none
// expect: reset none
// expect: commits 1
