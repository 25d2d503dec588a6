// format: 1
// title: State that is read only in a full-screen cover is stale there, unless the body reads it too
// source: O35, fatbobman.com/en/posts/bug-code-by-state-inject
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Unread: View {
  @State private var number = 1
  @State private var isShown = false

  var body: some View {
    Button("Unread") {
      number = 2
      isShown = true
    }
    .fullScreenCover(isPresented: $isShown) { Text("cover \(number)") }
  }
}

struct Read: View {
  @State private var number = 1
  @State private var isShown = false

  var body: some View {
    Text("body \(number)")
    Button("Read") {
      number = 2
      isShown = true
    }
    .fullScreenCover(isPresented: $isShown) { Text("cover \(number)") }
  }
}

struct Parent: View {
  var body: some View {
    Unread()
    Read()
  }
}

// step: tap "Unread"
// expect: screen "Unread", "cover 1", "body 1", "Read"
// expect: stale Unread
// step: tap "Read"
// expect: screen "Unread", "cover 1", "body 2", "Read", "cover 2"
