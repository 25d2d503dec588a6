// format: 1
// title: Row has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: ignore-optional-payload
// seed: 1, case 58
// profiles: measured
import SwiftUI

struct Row: View {
  let number: Int?

  var body: some View { Text("\(number)") }
}

struct Screen: View {
  @State private var number = 0

  var body: some View { Row(number: number) }
}

// step: Screen.number = 1
