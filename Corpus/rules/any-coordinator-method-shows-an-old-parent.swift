// format: 1
// title: An outdated property is reported whichever method of the coordinator uses it
// hazard: stale-representable
import SwiftUI

struct Dial: UIViewRepresentable {
  let step: Int
  @Binding var total: Int
  func makeCoordinator() -> Coordinator { Coordinator(parent: self) }
  func makeUIView(context: Context) -> UIView { UIView() }
  func updateUIView(_ view: UIView, context: Context) {}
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
