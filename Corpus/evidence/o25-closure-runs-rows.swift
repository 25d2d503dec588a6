// format: 1
// title: Rows whose closure uses the parent's object all run when it publishes
// source: O25, github.com/fatbobman/FatBlog, avoid_repeated_calculations_of_SwiftUI_views.md
// viewport: 5
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

final class Store: ObservableObject {
  @Published var selection = 0

  func select(_ index: Int) { selection = index }
}

struct Row: View {
  let index: Int
  let action: () -> Void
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
// expect: evaluated Row 5
