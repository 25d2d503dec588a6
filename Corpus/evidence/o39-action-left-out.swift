// format: 1
// title: An action that == leaves out keeps the first value that it captured
// source: O39, github.com/ordo-one/equatable
// profiles: equatable-first, measured
import SwiftUI

@Equatable
struct Child: View {
  let title: String
  @SkipEquatable let action: () -> Void
  var body: some View { Button(title, action: action) }
}

struct Parent: View {
  @State private var isOn = false
  @State private var seen = "nothing"

  var body: some View {
    let flag = isOn
    Text(seen)
    Child(title: "Tap", action: { seen = "\(flag)" })
  }
}

// step: Parent.isOn = true
// step: tap "Tap"
// expect: screen "false", "Tap"
