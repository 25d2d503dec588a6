// finds: error nested-object
final class Lamp: ObservableObject, Identifiable {
  @Published var isLit = false
}
final class Room: ObservableObject {
  @Published var lamps = [Lamp(), Lamp()]
  func toggle(_ lamp: Lamp) {
    #if FIXED
      objectWillChange.send()
    #endif
    lamp.isLit.toggle()
  }
}
struct Switches: View {
  @StateObject private var room = Room()
  var body: some View {
    ForEach(room.lamps) { lamp in Button(lamp.isLit ? "Lit" : "Dark") { room.toggle(lamp) } }
  }
}
