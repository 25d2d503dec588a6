import SwiftUI

struct Row: View, Equatable {
  let wide: Bool
  static func == (l: Row, r: Row) -> Bool { true }
  var body: some View { Rectangle().aspectRatio(wide ? 16 / 9 : 4 / 3, contentMode: .fit) }
}
struct Screen: View {
  @State var wide = false
  var body: some View { Row(wide: wide).equatable() }
}
// step: Screen.wide.toggle()
// expect: stale Row
