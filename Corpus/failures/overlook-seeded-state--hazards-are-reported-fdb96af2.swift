// format: 1
// title: Stale-representable is reported, and the step does not show it
// invariant: hazards-are-reported
// fault: overlook-seeded-state
// seed: 1, case 96
// profiles: measured-6.0
import SwiftUI

struct Meter: NSViewRepresentable {
  let value: [String: Int?]

  func makeNSView(context: Context) -> NSTextField {
    let view = NSTextField()
    view.stringValue = "\(value["b"] == 0)"
    return view
  }

  func updateNSView(_ view: NSTextField, context: Context) {}
}

struct Screen: View {
  @State var numbers: [Int] = [0]

  var body: some View { Meter(value: ["a": 0, "b": numbers[0]]) }
}

// step: Screen.numbers[0] += 1
