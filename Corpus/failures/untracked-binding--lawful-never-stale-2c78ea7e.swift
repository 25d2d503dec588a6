// format: 1
// title: Row has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: untracked-binding
// seed: 1, case 14
import SwiftUI

struct Box {
  var isOn: Bool

  mutating func update(_ value: Bool) { isOn = true }
}

struct Row: View {
  @Binding var box: Box

  var body: some View { Text("\(box)") }
}

struct Screen: View {
  @State private var box = Box(isOn: false)

  var body: some View { Row(box: $box) }
}

// step: Screen.box.update(true)
