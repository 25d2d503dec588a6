import SwiftUI

struct Order: Equatable {
  let id: Int
  var stage: String

  static func == (lhs: Order, rhs: Order) -> Bool {
    lhs.id == rhs.id
  }
}

struct OrderPage: View {
  @State private var order = Order(id: 1, stage: "Packed")

  var body: some View {
    Text(order.stage)
    Button("Ship") { order.stage = "Shipped" }
  }
}
