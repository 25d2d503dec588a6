// format: 1
// title: A published write tells the subscribers of objectWillChange first
import SwiftUI
import Combine

final class Model: ObservableObject { @Published var n = 0 }

struct Root: View {
  @State var model = Model()
  @State var log = ""
  @State var bag: [AnyCancellable] = []

  var body: some View {
    Text(log)
    Button("listen") {
      bag.append(model.objectWillChange.sink { _ in log += "o" })
      bag.append(model.$n.dropFirst().sink { _ in log += "p" })
    }
  }
}

// step: tap "listen"
// step: Root.model.n = 1
// expect: screen "op", "listen"
