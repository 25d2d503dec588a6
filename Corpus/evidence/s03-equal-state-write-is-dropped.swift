// format: 1
// title: A write to @State that compares equal is not stored
// source: S03, OpenSwiftUI ea948751 on Compute, on Linux
// profiles: measured
import SwiftUI

struct Page: Equatable {
  var text: String
  var version: Int
  static func == (lhs: Page, rhs: Page) -> Bool { lhs.version == rhs.version }
}

struct Screen: View {
  @State private var page = Page(text: "a", version: 1)
  var body: some View { Text(page.text) }
}

// step: Screen.page.text = "b"
// expect: stale Screen
// step: Screen.page.version += 1
// expect: screen "a"
