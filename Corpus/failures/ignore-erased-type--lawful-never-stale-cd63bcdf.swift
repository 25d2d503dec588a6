// format: 1
// title: Row has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: ignore-erased-type
// seed: 1, case 17
import SwiftUI

struct Row: View {
  @State private var number = 0

  var body: some View { Text("\(number)") }
}

struct Screen: View {
  @State private var isOn = true

  var body: some View { isOn ? AnyView(Row()) : AnyView(Row().padding()) }
}

// step: Screen.isOn.toggle(); Row.number = 1
