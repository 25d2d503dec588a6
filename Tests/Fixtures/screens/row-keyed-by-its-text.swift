// finds: warning lost-state
// fix: key the rows by 'id'
struct Chore: Identifiable, Hashable {
  let id: Int
  var name: String
}
struct Chores: View {
  @State private var chores = [Chore(id: 1, name: "Sweep")]
  var body: some View {
    #if FIXED
      ForEach($chores) { $chore in TextField("Name", text: $chore.name) }
    #else
      ForEach($chores, id: \.self) { $chore in TextField("Name", text: $chore.name) }
    #endif
  }
}
