// finds: warning state-on-wrong-row
struct Row: View {
  let name: String
  @State private var isStarred = false
  var body: some View { Toggle(name, isOn: $isStarred) }
}
struct Queue: View {
  @State private var names = ["Ada", "Bo", "Cy"]
  var body: some View {
    Button("Serve") { if !names.isEmpty { names.removeFirst() } }
    #if FIXED
      ForEach(names, id: \.self) { Row(name: $0) }
    #else
      ForEach(Array(names.enumerated()), id: \.offset) { _, name in Row(name: name) }
    #endif
  }
}
