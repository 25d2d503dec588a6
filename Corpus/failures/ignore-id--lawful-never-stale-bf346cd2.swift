// format: 1
// title: Row has stale structure, though nothing hides a change
// invariant: lawful-never-stale
// fault: ignore-id
// seed: 1, case 5
import Foundation
import SwiftUI

struct Row: View {
  var body: some View { Text("a").id(UUID()) }
}

struct Screen: View {
  @State private var title = "b"

  var body: some View { Row().id(title) }
}

// step: Screen.title = "a"
