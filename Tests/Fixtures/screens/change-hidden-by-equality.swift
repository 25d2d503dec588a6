// finds: error seeded-state
struct Parcel: Equatable {
  let id: Int
  var weight: Int
  #if !FIXED
    static func == (a: Parcel, b: Parcel) -> Bool { a.id == b.id }
  #endif
}
final class Scale: ObservableObject {
  @Published var parcel = Parcel(id: 1, weight: 1)
}
struct Postage: View {
  let parcel: Parcel
  @State private var price = 0
  var body: some View {
    Text("\(price) pence").onChange(of: parcel, initial: true) { price = parcel.weight * 30 }
  }
}
struct Counter: View {
  @StateObject private var scale = Scale()
  var body: some View {
    Button("Add") { scale.parcel.weight += 1 }
    Postage(parcel: scale.parcel)
  }
}
