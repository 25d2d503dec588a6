// format: 1
// title: A property that nothing reads may still be what keeps an unlawful == fresh
// source: Why excluding-undrawn-is-free asks that both programs be lawful
import SwiftUI

struct Page: Equatable {
  var text: String
  var version: Int

  static func == (lhs: Page, rhs: Page) -> Bool { lhs.version == rhs.version }
}

struct Book: View {
  @State private var page = Page(text: "a", version: 1)
  var body: some View { Text(page.text) }
}

// step: Book.page.text = "b"
// expect: stale Book
// step: Book.page.version += 1
// expect: screen "b"
