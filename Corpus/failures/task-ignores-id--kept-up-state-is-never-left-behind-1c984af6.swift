// format: 1
// title: Row left 'level' behind, though it should follow its input
// invariant: kept-up-state-is-never-left-behind
// fault: task-ignores-id
// seed: 2, case 6
import SwiftUI

struct Row: View {
  let number: Int
  @State var level: Int = 0

  var body: some View { Text("\(level)").task(id: number) { level = number } }
}

struct Screen: View {
  @State var number = 0

  var body: some View { Row(number: number) }
}

// step: Screen.number = 1
