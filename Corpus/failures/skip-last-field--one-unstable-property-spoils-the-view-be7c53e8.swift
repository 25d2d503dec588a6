// format: 1
// title: Row did not run, though one of its properties is new every time
// invariant: one-unstable-property-spoils-the-view
// fault: skip-last-field
// seed: 1, case 41
import Foundation
import SwiftUI

struct Row: View {
  let action: () -> Void
  let token = UUID()

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var title = "b"

  var body: some View { Row(action: {}).opacity(title == "a" ? 0 : 0) }
}

// step: Screen.title = "a"
