// format: 1
// title: A view that reads its parent's state by calling a closure depends on that state
import SwiftUI

struct Total: View {
  let amount: () -> Int
  var body: some View { Text("\(amount())") }
}

struct Bill: View {
  @State private var amount = 1
  var body: some View { Total(amount: { amount }) }
}

// step: Bill.amount = 2
// expect: evaluated Bill 0, Total 1
// expect: screen "2"
