// format: 1
// title: A platform view keeps what an earlier update gave it
import SwiftUI

@Observable final class Model { var n = 0 }
struct Meter: NSViewRepresentable {
  let model: Model
  func makeNSView(context: Context) -> NSTextField {
    let view = NSTextField()
    view.stringValue = "made"
    return view
  }
  func updateNSView(_ view: NSTextField, context: Context) {
    if model.n == 1 { view.stringValue = "set" }
  }
}
struct Screen: View {
  @State var model = Model()
  var body: some View { Meter(model: model) }
}
// step: Screen.model.n = 1
// step: Screen.model.n = 2
// expect: screen "set"
