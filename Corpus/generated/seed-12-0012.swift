// format: 1
// seed: 12, case 11
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

extension EnvironmentValues {
  @Entry var theme = "c"
  @Entry var accent = "c"
}

struct Row: View {
  @State var title: String
  let note: String
  @Environment(\.theme) private var theme

  var body: some View {
    Text("\(note)")
    Text("\(theme) \(note)")
    Button("Tap") { title = theme }
  }
}

struct Screen: View {
  @State private var title = "b"

  var body: some View {
    Row(title: title, note: title).id(title)
    Text("\(title) \(title)")
    ForEach(0..<3, id: \.self) { number in Row(title: title, note: title) }
    Row(title: title, note: title).id(title)
  }
}

// expect: evaluated Row 5, Screen 1
// expect: screen "b", "c b", "Tap", "b b", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap"
// expect: commits 16
// step: tap [4]
// expect: evaluated Row 0, Screen 0
// expect: screen "b", "c b", "Tap", "b b", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Row[3].title = "c"
// expect: evaluated Row 0, Screen 0
// expect: screen "b", "c b", "Tap", "b b", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: tap [1]
// expect: evaluated Row 0, Screen 0
// expect: screen "b", "c b", "Tap", "b b", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: tap [4]
// expect: evaluated Row 0, Screen 0
// expect: screen "b", "c b", "Tap", "b b", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap", "b", "c b", "Tap"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
