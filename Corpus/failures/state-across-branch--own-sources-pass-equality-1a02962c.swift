// format: 1
// title: Row did not run, though one of its own sources changed
// invariant: own-sources-pass-equality
// fault: state-across-branch
// seed: 1, case 137
import SwiftUI

struct Item {
  let id: Int
  let isOn: Bool
}

struct Row: View, Equatable {
  let compute: () -> Int

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Text("\(compute())") }
}

struct Screen: View {
  @State private var item = Item(id: 0, isOn: true)

  var body: some View {
    if !item.isOn {
      Row(compute: { item.id })
      Text("a")
    } else {
      Row(compute: { 0 })
      Text("a")
    }
  }
}

// step: Screen.item = Item(id: 0, isOn: false)
// step: Screen.item = Item(id: 0, isOn: false)
