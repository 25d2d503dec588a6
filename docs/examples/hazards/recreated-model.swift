import SwiftUI

final class Tally: ObservableObject {
  @Published var count = 0
}

struct Counter: View {
  @ObservedObject var tally = Tally()

  var body: some View { Button("\(tally.count)") { tally.count += 1 } }
}

struct Match: View {
  @State private var half = 1

  var body: some View {
    Counter()
    Button("Half \(half)") { half += 1 }
  }
}
