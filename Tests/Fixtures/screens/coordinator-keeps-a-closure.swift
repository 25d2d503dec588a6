// finds: error stale-representable
// fix: add 'context.coordinator.turned = turned' to its update method
struct Dial: UIViewRepresentable {
  let turned: () -> Void
  final class Coordinator: NSObject {
    var turned: () -> Void
    init(turned: @escaping () -> Void) { self.turned = turned }
    @objc func didTurn() { turned() }
  }
  func makeCoordinator() -> Coordinator { Coordinator(turned: turned) }
  func makeUIView(context: Context) -> UIButton {
    let button = UIButton()
    button.addTarget(
      context.coordinator, action: #selector(Coordinator.didTurn), for: .touchUpInside)
    return button
  }
  func updateUIView(_ button: UIButton, context: Context) {
    #if FIXED
      context.coordinator.turned = turned
    #endif
  }
}
struct Hob: View {
  @State private var ring = 0
  @State private var heat = [0, 0]
  var body: some View {
    let chosen = ring
    Button("Other ring") { ring = 1 - ring }
    Text("\(heat[0]) \(heat[1])")
    Dial { heat[chosen] += 1 }
  }
}
