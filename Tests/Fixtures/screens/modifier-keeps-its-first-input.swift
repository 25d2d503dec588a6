// finds: error seeded-state
// fix: write '.onChange(of: count, initial: true)' for the .onAppear
struct Counted: ViewModifier {
  let count: Int
  @State private var shown = 0
  func body(content: Content) -> some View {
    content.overlay { Text("\(shown)") }
      #if FIXED
        .onChange(of: count, initial: true) { shown = count }
      #else
        .onAppear { shown = count }
      #endif
  }
}
extension View {
  func counted(_ count: Int) -> some View { modifier(Counted(count: count)) }
}
struct Basket: View {
  @State private var items = 1
  @State private var isAsking = false
  var body: some View {
    Button("Basket") { isAsking = true }.counted(items)
      .alert("Add one?", isPresented: $isAsking) { Button("Add") { items += 1 } }
  }
}
