// format: 1
// title: A ForEach keeps its rows if the == of what its closure captures says equal
// invariant: blame-is-fair
// profiles: measured-6.0
import SwiftUI

final class Box: Equatable {
  let number: Int

  init(number: Int) { self.number = number }

  static func == (lhs: Box, rhs: Box) -> Bool { true }
}

struct Row: View, Equatable {
  let box: Box
  @State var numbers: [Int] = []

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { false }

  var body: some View { ForEach([1], id: \.self) { _ in Text("\(box.number)") } }
}

struct Screen: View {
  @State var level = 0

  var body: some View { Row(box: Box(number: level)) }
}

// step: Screen.level += 1
// expect: screen "0"
