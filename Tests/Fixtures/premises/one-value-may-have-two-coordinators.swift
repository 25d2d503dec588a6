// format: 1
// title: A representable that is placed twice has two coordinators
// invariant: writes-follow-the-source
// profiles: measured-6.3
import SwiftUI

struct Meter: NSViewRepresentable {
  let compute: () -> Int

  func makeNSView(context: Context) -> NSTextField {
    let view = NSTextField()
    return view
  }

  func updateNSView(_ view: NSTextField, context: Context) {}

  func makeCoordinator() -> Coordinator { Coordinator(total: compute()) }
}

struct Styling: ViewModifier {
  @Binding var number: Int

  func body(content: Content) -> some View { content.id(number) }
}

struct Row<Content>: View where Content: View {
  let level: Int
  @ViewBuilder let content: Content

  var body: some View {
    content.modifier(Styling(number: Binding(get: { [seen = level] in seen }, set: { _ in })))
    content
  }
}

struct Screen: View {
  @State var score: Int = 0

  var body: some View { Row(level: score) { Meter(compute: { score }) } }
}

final class Coordinator {
  let total: Int

  init(total: Int) { self.total = total }

  func report() { print(total) }
}

// step: Screen.score += 1
// step: Meter[1].coordinator.report()
