// format: 1
// title: A child that declares an environment value runs when it changes, unread
// source: O34, github.com/fatbobman/FatBlog, avoid_repeated_calculations_of_SwiftUI_views.md
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

extension EnvironmentValues {
  @Entry var level = 0
}

struct Child: View {
  @Environment(\.level) private var level
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var level = 0
  var body: some View { Child().environment(\.level, level) }
}

// step: Parent.level = 1
// expect: evaluated Child 1
