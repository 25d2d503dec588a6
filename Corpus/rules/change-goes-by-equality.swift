// format: 1
// title: An .onChange goes by the value's own ==, and its perform: form runs the old closure
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Item: Equatable {
  var id: Int
  var title: String
  static func == (lhs: Item, rhs: Item) -> Bool { lhs.id == rhs.id }
}

struct Watcher: View {
  let item: Item
  let turn: Int
  @State private var changes = 0
  @State private var newer = 0
  @State private var older = 0

  var body: some View {
    Text("\(changes) \(newer) \(older)")
      .onChange(of: item) { changes += 1 }
      .onChange(of: turn) { _, _ in newer = turn }
      .onChange(of: turn, perform: { _ in older = turn })
  }
}

struct Screen: View {
  @State private var id = 1
  @State private var turn = 1

  var body: some View { Watcher(item: Item(id: id, title: "turn \(turn)"), turn: turn) }
}

// step: Screen.turn = 2
// expect: screen "0 2 1"
// expect: evaluated Watcher 2
// step: Screen.id = 2
// expect: screen "1 2 1"
