// finds: error untracked-state
import SwiftUI

final class Tally {
  var count = 0
}

struct MenuRow: View {
  let title: String
  let action: () -> Void
  var body: some View {
    Button(title) { action() }
  }
}

struct Options: View {
  @State private var tally = Tally()
  var body: some View {
    Text("\(tally.count)")
    MenuRow(title: "Help") {}
    MenuRow(title: "About") {}
    MenuRow(title: "Add") { tally.count += 1 }
  }
}
