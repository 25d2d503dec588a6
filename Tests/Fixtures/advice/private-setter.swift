// Must not say: error:
final class Model: ObservableObject {
  @Published var n = 0
  private(set) var cache = 0
  func bump() {
    cache += 1
    n += 1
  }
}
struct Screen: View {
  @StateObject var m = Model()
  var body: some View {
    Text("\(m.n) \(m.cache)")
    Button("+") { m.bump() }
  }
}
