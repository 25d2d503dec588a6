// format: 1
// title: A row whose id alone changes is reset; another row in its place is not
import SwiftUI

struct Chore: Identifiable {
  var id: Int
  var name: String
}

struct ChoreRow: View {
  let chore: Chore
  @State private var isDone = false
  var body: some View { Text("\(chore.name) \(isDone)") }
}

struct Chores: View {
  @State private var chores = [Chore(id: 1, name: "Dust")]
  var body: some View { ForEach(chores) { ChoreRow(chore: $0) } }
}

// step: ChoreRow.isDone = true
// step: Chores.chores[0].id = 2
// expect: screen "Dust false"
// expect: reset ChoreRow
// step: Chores.chores = [Chore(id: 3, name: "Mop")]
// expect: reset none
