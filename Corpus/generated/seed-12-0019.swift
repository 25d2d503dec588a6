// format: 1
// seed: 12, case 18
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Row: View, Equatable {
  let title: String
  let note: String
  let name: String

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool {
    lhs.note == rhs.note && lhs.name == rhs.name
  }

  var body: some View {
    Text("c")
    Text("\(name)")
  }
}

struct Screen: View {
  @State private var title = "a"

  var body: some View {
    EquatableView(content: Row(title: title == "a" ? title : title, note: title, name: title))
    Text("\(title)")
    ForEach(0..<2, id: \.self) { number in
      Row(title: title, note: title, name: "b").equatable()
    }
  }
}

// expect: evaluated Row 3, Screen 1
// expect: screen "c", "a", "a", "c", "b", "c", "b"
// expect: commits 7
// step: Screen.title = "b"
// expect: evaluated Row 3, Screen 1
// expect: screen "c", "b", "b", "c", "b", "c", "b"
// expect: stale none
// expect: reset none
// expect: commits 2
// expect: compared 10
// step: Screen.title = Screen.title
// expect: evaluated Row 0, Screen 0
// expect: screen "c", "b", "b", "c", "b", "c", "b"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.title = "c"
// expect: evaluated Row 3, Screen 1
// expect: screen "c", "c", "c", "c", "b", "c", "b"
// expect: stale none
// expect: reset none
// expect: commits 2
// expect: compared 10
// step: Screen.title = "b"
// expect: evaluated Row 3, Screen 1
// expect: screen "c", "b", "b", "c", "b", "c", "b"
// expect: stale none
// expect: reset none
// expect: commits 2
// expect: compared 10
