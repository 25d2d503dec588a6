// finds: error seeded-state
// fix: add '.id(stop)' where Board is made
final class Timetable: ObservableObject {
  @Published var heading: String
  init(stop: String) { heading = "Departures from \(stop)" }
}
struct Board: View {
  @StateObject private var timetable: Timetable
  init(stop: String) { _timetable = StateObject(wrappedValue: Timetable(stop: stop)) }
  var body: some View { Text(timetable.heading) }
}
struct Stops: View {
  @State private var stop = "Harbour"
  var body: some View {
    Menu("Stop") {
      ForEach(["Harbour", "Mill"], id: \.self) { name in Button(name) { stop = name } }
    }
    #if FIXED
      Board(stop: stop).id(stop)
    #else
      Board(stop: stop)
    #endif
  }
}
