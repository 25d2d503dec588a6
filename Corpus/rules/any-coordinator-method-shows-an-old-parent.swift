// format: 1
// title: An outdated property is reported whichever method of the coordinator uses it
// hazard: stale-representable
import SwiftUI

struct Dial: NSViewRepresentable {
  let step: Int
  @Binding var total: Int
  func makeCoordinator() -> Coordinator { Coordinator(parent: self) }
  func makeNSView(context: Context) -> NSView { NSView() }
  func updateNSView(_ view: NSView, context: Context) {}
  final class Coordinator {
    let parent: Dial
    init(parent: Dial) { self.parent = parent }
    func cleared() { parent.total = 0 }
    func turned() { parent.total += parent.step }
  }
}

struct Root: View {
  @State var step = 1
  @State var total = 0

  var body: some View {
    Text("total \(total)")
    Dial(step: step, total: $total)
  }
}

// step: Root.step = 2
// step: Dial.coordinator.turned()
// expect: screen "total 1"
