// format: 1
// title: A closure that captures an observer is unequal once its object has announced a change
// profiles: measured
import SwiftUI

final class Model: ObservableObject {
  var n = 0
  func bump() {
    objectWillChange.send()
    n += 1
  }
}

struct Child: View {
  let text: () -> String

  var body: some View { Text(text()) }
}

struct Root: View {
  @StateObject var model = Model()

  var body: some View { Child(text: { "n \(model.n)" }) }
}

// step: Root.model.bump()
// expect: screen "n 1"
