// format: 1
// title: 2 resets are reported, and the screens show 1
// invariant: resets-are-reported
// fault: update-per-write
// seed: 1, case 12
import Foundation
import SwiftUI

struct Row: View {
  let title: String
  @State var isOn = true

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State var title = "a"
  @State var number = 0

  var body: some View {
    if number > 0 {}
    Row(title: title).id(UUID())
  }
}

// step: Screen.number += 1; Screen.title = "b"
