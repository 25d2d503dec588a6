// format: 1
// title: A constant binding that is passed along is the same one
// invariant: every-run-has-a-cause
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Light: View {
  @Binding var isOn: Bool
  var body: some View { Text("\(isOn)") }
}

struct Panel: View {
  @Binding var isOn: Bool
  @State private var taps = 0

  var body: some View {
    Text("\(taps)")
    Light(isOn: $isOn)
  }
}

struct Hall: View {
  var body: some View { Panel(isOn: .constant(true)) }
}

// step: Panel.taps += 1
// expect: evaluated Panel 1, Light 0
