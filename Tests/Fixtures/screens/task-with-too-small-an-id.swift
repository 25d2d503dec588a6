// finds: error seeded-state
struct Forecast: View {
  let town: String
  let day: Int
  @State private var summary = ""
  var body: some View {
    Text(summary)
      #if FIXED
        .task(id: "\(town) \(day)") { summary = await load() }
      #else
        .task(id: town) { summary = await load() }
      #endif
  }
  private func load() async -> String {
    try? await Task.sleep(for: .seconds(1))
    return "\(town), day \(day)"
  }
}
struct Week: View {
  @State private var town = "Oban"
  @State private var day = 0
  var body: some View {
    TextField("Town", text: $town)
    Forecast(town: town, day: day).toolbar {
      ToolbarItem(placement: .primaryAction) {
        Button("Next", systemImage: "arrow.right") { day += 1 }
      }
    }
  }
}
