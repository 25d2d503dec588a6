// finds: error seeded-state
// fix: add '.id(symbol)' where Quote is made
@Observable final class Chart {
  let symbol: String
  init(symbol: String) { self.symbol = symbol }
}
struct Quote: View {
  @State private var chart: Chart
  init(symbol: String) { chart = Chart(symbol: symbol) }
  var body: some View { Text(chart.symbol) }
}
struct Market: View {
  @State private var symbol = "A"
  var body: some View {
    Picker("Symbol", selection: $symbol) {
      Text("A").tag("A")
      Text("B").tag("B")
    }
    #if FIXED
      Quote(symbol: symbol).id(symbol)
    #else
      Quote(symbol: symbol)
    #endif
  }
}
