// format: 1
// title: Row has stale action, though nothing hides a change
// invariant: lawful-never-stale
// fault: keep-old-action
// seed: 1, case 29
import SwiftUI

struct Row: View {
  let title: String

  var body: some View { Button("a") { print(title) } }
}

struct Screen: View {
  @State private var note = "a"

  var body: some View { Row(title: note) }
}

// step: Screen.note = "b"
