// finds: error constant-range
// fix: add 'id: \.self'
struct Laps: View {
  @State private var times = [61]
  var body: some View {
    List {
      #if FIXED
        ForEach(times.indices, id: \.self) { Text("\(times[$0])") }
      #else
        ForEach(times.indices) { Text("\(times[$0])") }
      #endif
    }
    .contextMenu {
      Button {
        times.append(60)
      } label: {
        Image(systemName: "plus")
      }
    }
  }
}
