// format: 1
// title: NavigationLink has stale structure, though nothing hides a change
// invariant: lawful-never-stale
// fault: stored-content-always-equal
// seed: 1, case 1
import SwiftUI

final class Model {
  let numbers: [Int]

  init(numbers: [Int]) { self.numbers = numbers }
}

struct Screen: View {
  @State var model = Model(numbers: [])

  var body: some View {
    ForEach(0..<2) { number in
      NavigationLink("a") {
        if model.numbers.isEmpty {
          Text("a")
        }
      }
    }
  }
}

// step: Screen.model = Model(numbers: [0])
// step: tap [1]
