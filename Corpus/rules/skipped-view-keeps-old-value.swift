// format: 1
// title: A view that is equal and invalidated runs with its old value
import SwiftUI

struct Score: View, Equatable {
  let player: String
  @State private var points = 0

  static func == (lhs: Self, rhs: Self) -> Bool { true }

  var body: some View { Text("\(player) \(points)") }
}

struct Match: View {
  @State private var player = "Ada"
  var body: some View { Score(player: player) }
}

// step: Match.player = "Bo"; Score.points = 1
// expect: evaluated Match 1, Score 1
// expect: screen "Ada 1"
// expect: stale Score
