import SwiftUI

struct Pin: Hashable {
  let code: Int
  var note: String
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
