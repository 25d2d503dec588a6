import SwiftUI

struct Pin: Hashable {
  let code: Int
  var note: String

  static func == (lhs: Pin, rhs: Pin) -> Bool { lhs.code == rhs.code }
}

final class Atlas: ObservableObject {
  @Published var pins = [Pin(code: 1, note: "")]
}

struct Pins: View {
  @StateObject private var atlas = Atlas()

  var body: some View {
    ForEach(atlas.pins, id: \.self) { Text("Pin \($0.code)") }
    Button("Annotate") { atlas.pins[0].note += "!" }
  }
}
