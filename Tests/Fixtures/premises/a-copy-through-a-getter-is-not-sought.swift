// format: 1
// title: A copy that comes through a binding's getter need not be reported
// invariant: left-behind-state-is-reported
// profiles: opt-in
import SwiftUI

struct Badge: View {
  @Binding var number: Int
  @State var level = 0

  var body: some View { Text("\(level)").task { level = number } }
}

struct Row: View {
  @Binding var score: Int

  var body: some View { Badge(number: Binding(get: { score }, set: { score = $0 })) }
}

struct Screen: View {
  @State var total: Int = 0

  var body: some View { Row(score: $total) }
}

// step: Screen.total = 1
