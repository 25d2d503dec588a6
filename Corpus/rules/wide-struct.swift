// format: 1
// title: The ninth property of a view is compared
import SwiftUI

struct Row: View {
  let a: Int
  let b: Int
  let c: Int
  let d: Int
  let e: Int
  let f: Int
  let g: Int
  let h: Int
  let i: Int
  var body: some View { Text("\(i)") }
}
struct Screen: View {
  @State var n = 0
  var body: some View { Row(a: 0, b: 0, c: 0, d: 0, e: 0, f: 0, g: 0, h: 0, i: n) }
}
// step: Screen.n = 1
// expect: screen "1"
