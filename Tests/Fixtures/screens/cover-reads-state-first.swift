// finds: warning stale-presentation
// fix: put '[chosen]' in the content's capture list, so that the body reads it
struct Gallery: View {
  @State private var chosen: String?
  @State private var isOpen = false
  var body: some View {
    Button("Heron") {
      chosen = "Heron"
      isOpen = true
    }
    #if FIXED
      .fullScreenCover(isPresented: $isOpen) { [chosen] in Text(chosen ?? "None") }
    #else
      .fullScreenCover(isPresented: $isOpen) { Text(chosen ?? "None") }
    #endif
  }
}
