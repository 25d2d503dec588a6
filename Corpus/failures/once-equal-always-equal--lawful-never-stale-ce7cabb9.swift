// format: 1
// title: Row has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: once-equal-always-equal
// seed: 1, case 100
import SwiftUI

@Equatable
struct Row: View {
  let isOn: Bool

  var body: some View { Text("\(isOn)") }
}

struct Screen: View {
  @State private var isOpen = false

  var body: some View { Row(isOn: isOpen) }
}

// step: Screen.isOpen.toggle()
// step: Screen.isOpen.toggle(); Screen.isOpen = true
// step: Screen.isOpen.toggle()
