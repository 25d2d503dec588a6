// format: 1
// title: A modifier and its content do not run each other, and what it sets reaches its content
// profiles: equatable-first, measured, opt-in
import SwiftUI

extension EnvironmentValues {
  @Entry var mood = "plain"
}

struct Framed: ViewModifier {
  let title: String
  let mood: String

  func body(content: Content) -> some View {
    Text(title)
    content.environment(\.mood, mood)
  }
}

struct Score: View {
  let points: Int
  @Environment(\.mood) private var mood

  var body: some View { Text("\(points), \(mood)") }
}

struct Screen: View {
  @State private var points = 0
  @State private var title = "Today"
  @State private var mood = "calm"

  var body: some View { Score(points: points).modifier(Framed(title: title, mood: mood)) }
}

// step: Screen.points = 1
// expect: evaluated Framed 0, Score 1
// step: Screen.title = "Tomorrow"
// expect: evaluated Framed 1, Score 0
// step: Screen.mood = "glad"
// expect: screen "Tomorrow", "1, glad"
