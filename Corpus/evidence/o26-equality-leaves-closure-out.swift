// format: 1
// title: With a == on the number alone and no modifier they are skipped
// source: O26, github.com/fatbobman/FatBlog, avoid_repeated_calculations_of_SwiftUI_views.md
// viewport: 5
// profiles: equatable-first, measured
import SwiftUI

final class Store: ObservableObject {
  @Published var selection = 0

  func select(_ index: Int) { selection = index }
}

struct Row: View, Equatable {
  let index: Int
  let action: () -> Void

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.index == rhs.index }

  var body: some View { Button("\(index)") { action() } }
}

struct Parent: View {
  @StateObject private var store = Store()

  var body: some View {
    List {
      ForEach(0..<100, id: \.self) { index in Row(index: index, action: { store.select(index) }) }
    }
  }
}

// step: tap "1"
// expect: evaluated Row 0
