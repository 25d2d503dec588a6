// format: 1
// title: The source is sound, and yet Row goes stale: nothing tracks Model.number
// invariant: sound-source-gets-no-error
// fault: observe-first-object
// seed: 1, case 2040
import SwiftUI

final class Model: ObservableObject {
  @Published var number: Int

  init(number: Int) { self.number = number }
}

struct Row: View {
  @ObservedObject var model: Model

  var body: some View {
    Button("a") { model.number = model.number + 1 }
    Text("\(model.number)")
  }
}

struct Screen: View {
  @StateObject var model2 = Model(number: 0)

  var body: some View { Row(model: Model(number: Model(number: model2.number).number)) }
}
