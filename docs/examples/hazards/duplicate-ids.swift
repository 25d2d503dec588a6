import SwiftUI

struct Guest: Identifiable {
  let id: Int
  let name: String
}

struct Guests: View {
  @State private var guests = [Guest(id: 1, name: "Sam"), Guest(id: 2, name: "Sam")]

  var body: some View {
    ForEach(guests, id: \.name) { Text($0.name) }
    Button("Reverse") { guests.reverse() }
  }
}
