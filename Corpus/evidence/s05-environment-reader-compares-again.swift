// format: 1
// title: The reader of an environment value uses its ==, plain data or not
// source: S05, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI

struct Theme: Equatable {
  let id: Int
  var size: Int
  static func == (lhs: Theme, rhs: Theme) -> Bool { lhs.id == rhs.id }
}

extension EnvironmentValues {
  @Entry var theme = Theme(id: 1, size: 1)
}

struct Row: View {
  @Environment(\.theme) var theme
  var body: some View { Text("\(theme.size)") }
}

struct Screen: View {
  @State var size = 1
  var body: some View {
    VStack {
      Row().environment(\.theme, Theme(id: 1, size: size))
      Button("Grow") { size += 1 }
    }
  }
}

// step: tap "Grow"
// expect: evaluated Row 0, Screen 1
// expect: screen "1", "Grow"
