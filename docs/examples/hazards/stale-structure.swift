import SwiftUI

struct Badge: View, Equatable {
  let id: Int
  let isLate: Bool

  static func == (lhs: Badge, rhs: Badge) -> Bool {
    lhs.id == rhs.id
  }

  var body: some View {
    if isLate { Text("Late") }
  }
}

struct Parcel: View {
  @State private var isLate = false

  var body: some View {
    Badge(id: 1, isLate: isLate).equatable()
    Button("Delay") { isLate = true }
  }
}
