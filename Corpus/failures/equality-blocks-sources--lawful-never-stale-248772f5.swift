// format: 1
// title: Row has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: equality-blocks-sources
// seed: 1, case 14
import SwiftUI

struct Box {
  var isOn: Bool

  mutating func update(_ value: Bool) { isOn = true }
}

struct Row: View, Equatable {
  @Binding var box: Box

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Text("\(box)") }
}

struct Screen: View {
  @State private var box = Box(isOn: false)

  var body: some View {
    Text("\(box)")
    Row(box: $box)
  }
}

// step: Screen.box.update(true)
