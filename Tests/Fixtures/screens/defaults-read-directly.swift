// finds: error untracked-state
struct Greeting: View {
  #if FIXED
    @AppStorage("name") private var name = ""
  #else
    var name: String { UserDefaults.standard.string(forKey: "name") ?? "" }
  #endif
  var body: some View {
    Text("Hello \(name)")
    Button("Sign in") { UserDefaults.standard.set("Ada", forKey: "name") }
  }
}
