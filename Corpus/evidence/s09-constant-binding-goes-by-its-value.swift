// format: 1
// title: A constant binding that is made again is compared by its value
// source: S09, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI

struct Light: View {
  @Binding var isOn: Bool

  var body: some View { Text("\(isOn)") }
}

struct Screen: View {
  @State private var level = 0

  var body: some View { Light(isOn: .constant(level > 1)) }
}

// step: Screen.level = 1
// expect: evaluated Light 0, Screen 1
// step: Screen.level = 2
// expect: evaluated Light 1, Screen 1
