// format: 1
// title: A view that stores its content is compared through that content
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Card<Content: View>: View {
  @ViewBuilder let content: Content
  var body: some View { content }
}

struct Total: View {
  let amount: Int
  var body: some View { Text("\(amount)") }
}

struct Screen: View {
  @State private var amount = 0
  @State private var other = 0

  var body: some View {
    Text("\(other)")
    Card {
      Text("Total")
      Total(amount: amount)
    }
  }
}

// step: Screen.other = 1
// expect: evaluated Card 0, Total 0
// step: Screen.amount = 1
// expect: evaluated Card 1, Total 1
