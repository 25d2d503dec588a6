// title: A list of orders that stays fresh
import SwiftUI

enum Stage { case packed, shipped }

struct Order: Identifiable, Equatable {
  let id: Int
  let item: String
  var stage: Stage
  var courierNote = ""

  static func == (lhs: Order, rhs: Order) -> Bool {
    lhs.id == rhs.id && lhs.item == rhs.item && lhs.stage == rhs.stage
  }
}

final class Shop: ObservableObject {
  @Published var orders = [
    Order(id: 1, item: "Lamp", stage: .packed),
    Order(id: 2, item: "Kettle", stage: .packed),
  ]

  func shipAll() {
    orders = orders.map { Order(id: $0.id, item: $0.item, stage: .shipped) }
  }
}

struct OrderRow: View {
  let order: Order

  var body: some View {
    Text(order.item)
    Text(order.stage == .packed ? "Packed" : "Shipped")
  }
}

struct Toolbar: View {
  let onShip: () -> Void

  var body: some View { Button("Ship all", action: onShip) }
}

struct OrdersScreen: View {
  @StateObject private var shop = Shop()

  var body: some View {
    Toolbar { shop.shipAll() }
    ForEach(shop.orders) { OrderRow(order: $0) }
  }
}
