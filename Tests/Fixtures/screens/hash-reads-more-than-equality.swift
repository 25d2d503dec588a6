// finds: warning inconsistent-hash
// fix: delete Pin's ==, so that Swift writes one that agrees with its hash
struct Pin: Hashable {
  let code: Int
  var note: String
  static func == (a: Pin, b: Pin) -> Bool { a.code == b.code }
  #if FIXED
    func hash(into hasher: inout Hasher) { hasher.combine(code) }
  #endif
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
