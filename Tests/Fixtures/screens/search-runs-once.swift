// finds: warning seeded-state
// fix: write '.task(id: query)'
func search(_ query: String) async -> [String] { ["All about \(query)"] }

struct Library: View {
  @State private var query = ""
  @State private var titles: [String] = []
  var body: some View {
    List(titles, id: \.self) { Text($0) }
      .searchable(text: $query)
      #if FIXED
        .task(id: query) { titles = await search(query) }
      #else
        .task { titles = await search(query) }
      #endif
  }
}
