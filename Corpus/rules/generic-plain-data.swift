// format: 1
// title: A generic struct of plain data is plain data, whichever is declared first
// profiles: measured
import SwiftUI

struct Row: View, Equatable {
  let wrapper: Wrapper<Point>

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Text("\(wrapper.value.x)") }
}

struct Wrapper<Value> {
  let value: Value
}

struct Point {
  let x: Int
}

struct Screen: View {
  @State private var x = 0

  var body: some View { Row(wrapper: Wrapper(value: Point(x: x))) }
}

// step: Screen.x = 1
// expect: screen "1"
