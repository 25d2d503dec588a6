import SwiftUI

struct Order: Equatable {
  let id: Int
  var stage: String

  static func == (lhs: Order, rhs: Order) -> Bool {
    lhs.id == rhs.id
  }
}

struct OrderRow: View {
  let order: Order

  var body: some View { Text(order.stage) }
}

struct Orders: View {
  @State private var stage = "Packed"

  var body: some View {
    OrderRow(order: Order(id: 1, stage: stage))
    Button("Ship") { stage = "Shipped" }
  }
}
