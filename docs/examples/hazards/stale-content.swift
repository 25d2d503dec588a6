import SwiftUI

struct Status: View, Equatable {
  let id: Int
  let stage: String

  static func == (lhs: Status, rhs: Status) -> Bool {
    lhs.id == rhs.id
  }

  var body: some View {
    Text(stage)
  }
}

struct Parcel: View {
  @State private var stage = "Packed"

  var body: some View {
    Status(id: 1, stage: stage).equatable()
    Button("Ship") { stage = "Shipped" }
  }
}
