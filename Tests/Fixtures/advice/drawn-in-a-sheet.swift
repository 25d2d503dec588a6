// Must not say: fix: .*tests 'lhs.crate.name == rhs.crate.name',
import SwiftUI

struct Crate: Equatable {
  let id: Int
  var name: String
  var stock: Int
}
struct CrateRow: View {
  let crate: Crate
  @State private var open = false
  var body: some View {
    Button(crate.name) { open = true }.sheet(isPresented: $open) { Text("\(crate.stock) left") }
  }
}
struct Depot: View {
  @State private var crate = Crate(id: 1, name: "a", stock: 3)
  var body: some View {
    Button("Take") { crate.stock -= 1 }
    CrateRow(crate: crate)
  }
}
