import SwiftUI

final class Basket: ObservableObject {
  var count = 0
}

struct Shop: View {
  @StateObject private var basket = Basket()

  var body: some View {
    Text("\(basket.count) in the basket")
    Button("Add") { basket.count += 1 }
  }
}
