// format: 1
// title: An environment change stops at a nearer writer, and an equal value notifies nobody
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct UnitKey: EnvironmentKey {
  static let defaultValue = "m"
}

extension EnvironmentValues {
  var unit: String {
    get { self[UnitKey.self] }
    set { self[UnitKey.self] = newValue }
  }
}

struct Length: View {
  @Environment(\.unit) private var unit
  var body: some View { Text("1 \(unit)") }
}

struct Ruler: View {
  @State private var unit = "cm"
  @State private var zoom = 1

  var body: some View {
    Length()
    VStack {
      Text("\(zoom)")
      Length()
      Length().environment(\.unit, "ft")
    }
    .environment(\.unit, unit)
  }
}

// step: Ruler.unit = "mm"
// expect: evaluated Length 1
// expect: screen "1 m", "1", "1 mm", "1 ft"
// step: Ruler.zoom = 2
// expect: evaluated Length 0
