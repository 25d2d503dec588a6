// format: 1
// title: Rows that share an id are keyed by their order of occurrence
// hazard: duplicate-ids
import SwiftUI

struct Vote: View {
  let name: String
  @State private var count = 0
  var body: some View { Text("\(name) \(count)") }
}

struct Poll: View {
  @State private var names = ["a", "b", "a"]
  var body: some View { ForEach(names, id: \.self) { Vote(name: $0) } }
}

// step: Vote[0].count = 1; Vote[2].count = 2
// step: Poll.names.remove(at: 0)
// expect: screen "b 0", "a 1"
