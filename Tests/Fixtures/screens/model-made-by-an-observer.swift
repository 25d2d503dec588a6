// finds: warning recreated-model
// fix: make 'watch' a @StateObject
final class Stopwatch: ObservableObject {
  @Published var laps = 0
}
struct Face: View {
  #if FIXED
    @StateObject var watch = Stopwatch()
  #else
    @ObservedObject var watch = Stopwatch()
  #endif
  var body: some View { Button("\(watch.laps) laps") { watch.laps += 1 } }
}
struct Track: View {
  @State private var isDark = false
  var body: some View {
    Toggle(isDark ? "Dark" : "Light", isOn: $isDark)
    Face()
  }
}
