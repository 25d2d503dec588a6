import SwiftUI

struct Chore: Identifiable {
  let id: Int
  let title: String
}

struct ChoreRow: View {
  let chore: Chore
  @State private var isDone = false

  var body: some View { Toggle(chore.title, isOn: $isDone) }
}

struct Chores: View {
  @State private var chores = [Chore(id: 1, title: "Sweep"), Chore(id: 2, title: "Dust")]

  var body: some View {
    ForEach(chores.indices, id: \.self) { index in ChoreRow(chore: chores[index]) }
    Button("Reverse") { chores.reverse() }
  }
}
