// finds: warning costly-body
final class Cellar: ObservableObject {
  @Published var bottles = ["Rioja", "Barolo"]
  @Published var note = ""
  func add() { bottles.append("Port \(bottles.count)") }
}
struct Racks: View {
  #if FIXED
    let bottles: [String]
  #else
    @ObservedObject var cellar: Cellar
    var bottles: [String] { cellar.bottles }
  #endif
  var body: some View { List(bottles.sorted(), id: \.self) { Text($0) } }
}
struct Tasting: View {
  @StateObject private var cellar = Cellar()
  var body: some View {
    TextField("Note", text: $cellar.note)
    Button("Add", action: cellar.add)
    #if FIXED
      Racks(bottles: cellar.bottles)
    #else
      Racks(cellar: cellar)
    #endif
  }
}
