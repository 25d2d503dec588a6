// finds: warning recreated-model
// fix: make 'pedometer' a @StateObject
final class Pedometer: ObservableObject {
  @Published var steps = 0
}
struct Walk: View {
  #if FIXED
    @StateObject var pedometer = Pedometer()
  #else
    @ObservedObject var pedometer = Pedometer()
  #endif
  var body: some View { Button("\(pedometer.steps) steps") { pedometer.steps += 1 } }
}
