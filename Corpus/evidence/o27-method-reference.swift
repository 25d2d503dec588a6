// format: 1
// title: With a method of the object in place of the closure they are skipped
// source: O27, github.com/fatbobman/FatBlog, avoid_repeated_calculations_of_SwiftUI_views.md
// viewport: 5
// profiles: measured
import SwiftUI

final class Store: ObservableObject {
  @Published var selection = 0

  func select(_ index: Int) { selection = index }
}

struct Row: View {
  let index: Int
  let action: (Int) -> Void
  var body: some View { Button("\(index)") { action(index) } }
}

struct Parent: View {
  @StateObject private var store = Store()

  var body: some View {
    List {
      ForEach(0..<100, id: \.self) { index in Row(index: index, action: store.select) }
    }
  }
}

// step: tap "1"
// expect: evaluated Row 0
