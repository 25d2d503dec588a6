import SwiftUI

final class Basket: ObservableObject {
  @Published var count = 0
}

final class Session: ObservableObject {
  let basket = Basket()
}

struct Shop: View {
  @StateObject private var session = Session()

  var body: some View {
    Text("\(session.basket.count) in the basket")
    Button("Add") { session.basket.count += 1 }
  }
}
