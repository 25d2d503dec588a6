// format: 1
// title: Row has stale action, though nothing hides a change
// invariant: lawful-never-stale
// seed: 1, case 17855
import SwiftUI

enum Mode { case busy }

struct Row: View, Equatable {
  let mode: Mode
  let number: Int?

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View {
    Button("a") {
      UserDefaults.standard.set(0, forKey: "a")
      print(mode)
    }
  }
}

struct Screen: View {
  @State var number: Int? = nil
  let mode = Mode.busy

  var body: some View { Row(mode: mode, number: number) }
}

// step: Screen.number = 0
