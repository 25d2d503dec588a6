// format: 1
// title: A state write that leaves the value equal is stored and notifies nobody
import SwiftUI

struct Note: Equatable {
  let id: Int
  var text: String

  static func == (lhs: Note, rhs: Note) -> Bool { lhs.id == rhs.id }
}

struct Editor: View {
  @State private var note = Note(id: 1, text: "old")
  @State private var saves = 0
  var body: some View { Text("\(note.text) \(saves)") }
}

// step: Editor.saves = 0
// expect: evaluated Editor 0
// step: Editor.note.text = "new"
// expect: evaluated Editor 0
// expect: stale Editor
// step: Editor.saves += 1
// expect: screen "new 1"
// expect: stale none
