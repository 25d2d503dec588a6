// format: 1
// title: The view whose == hid the change is blamed, not the one that draws it or the one above
import SwiftUI

struct Caption: View {
  let text: String
  var body: some View { Text(text) }
}

struct Photo: View, Equatable {
  let text: String

  static func == (lhs: Self, rhs: Self) -> Bool { true }

  var body: some View { Caption(text: text) }
}

struct Album: View {
  @State private var text = "Beach"
  var body: some View { Photo(text: text) }
}

// step: Album.text = "Hills"
// expect: screen "Beach"
// expect: stale Photo
