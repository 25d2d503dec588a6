// format: 1
// title: An environment value of a protocol's type is compared as the type that it holds
import SwiftUI

protocol Theme {
  var level: Int { get }
}

struct Plain: Theme, Equatable {
  let level: Int

  static func == (lhs: Plain, rhs: Plain) -> Bool { true }
}

extension EnvironmentValues {
  @Entry var theme: any Theme = Plain(level: 0)
}

struct Row: View {
  @Environment(\.theme) private var theme

  var body: some View { Text("\(theme.level)") }
}

struct Screen: View {
  @State private var level = 0

  var body: some View { Row().environment(\.theme, Plain(level: level)) }
}

// step: Screen.level = 1
// expect: evaluated Row 0, Screen 1
// expect: stale Row
