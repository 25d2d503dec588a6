// format: 1
// seed: 12, case 2
// profiles: equatable-first, measured, opt-in, eager
import Foundation
import SwiftUI

enum Mode { case idle, busy }

struct Frame<Content>: View where Content: View {
  let title: String
  @ViewBuilder let content: Content

  var body: some View {
    Text(title)
    content
  }
}

struct Row: View {
  let number: Int
  let mode: Mode
  @State private var level = 2
  let token = UUID()
  let roll = Int.random(in: 0...1000000000)

  var body: some View {
    Button("Tap 2") { level += 1 }
    Frame(title: "\(token)") {
      LazyVStack {
        ForEach(0..<2, id: \.self) { score in Button("Tap 3") { level += 1 } }
      }
    }
    .opacity(mode == .idle ? 1 : 0).id(UUID())
    Text("\(mode) \(number)")
  }
}

struct Screen: View {
  @State private var mode = Mode.idle
  @State private var number = 3
  @State private var mode2 = Mode.idle

  var body: some View {
    Divider().opacity(mode == .busy ? 1 : 0)
    Button("Tap") { mode = mode2 }.id(UUID())
    Text("\(mode2)")
    Row(number: number, mode: mode2).opacity(number % 2 == 0 ? 1 : 0)
    ForEach(0..<2, id: \.self) { level in Row(number: 0, mode: mode).id(mode) }
  }
}

// expect: evaluated Frame 3, Row 3, Screen 1
// expect: screen "Tap", "idle", "Tap 2", "DBD23897-3A2B-148A-52EA-D7E36EA7FEA8", "Tap 3", "Tap 3", "idle 3", "Tap 2", "B7A4712C-7456-2914-F88D-B399D47AAB91", "Tap 3", "Tap 3", "idle 0", "Tap 2", "D1770797-7078-336C-3089-390D35D8A700", "Tap 3", "Tap 3", "idle 0"
// expect: commits 18
// step: tap [5]
// expect: evaluated Frame 0, Row 0, Screen 0
// expect: screen "Tap", "idle", "Tap 2", "DBD23897-3A2B-148A-52EA-D7E36EA7FEA8", "Tap 3", "Tap 3", "idle 3", "Tap 2", "B7A4712C-7456-2914-F88D-B399D47AAB91", "Tap 3", "Tap 3", "idle 0", "Tap 2", "D1770797-7078-336C-3089-390D35D8A700", "Tap 3", "Tap 3", "idle 0"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: tap [6]
// expect: evaluated Frame 0, Row 0, Screen 0
// expect: screen "Tap", "idle", "Tap 2", "DBD23897-3A2B-148A-52EA-D7E36EA7FEA8", "Tap 3", "Tap 3", "idle 3", "Tap 2", "B7A4712C-7456-2914-F88D-B399D47AAB91", "Tap 3", "Tap 3", "idle 0", "Tap 2", "D1770797-7078-336C-3089-390D35D8A700", "Tap 3", "Tap 3", "idle 0"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.mode = .busy
// expect: evaluated Frame 3, Row 3, Screen 1
// expect: screen "Tap", "idle", "Tap 2", "37BE58E8-D721-3BBC-0989-2D7570F20697", "Tap 3", "Tap 3", "idle 3", "Tap 2", "255C6046-F62F-BE29-6A09-C58E72134ECE", "Tap 3", "Tap 3", "busy 0", "Tap 2", "D9844BCE-CCA4-A8BD-AE38-1D85EF7DD3CE", "Tap 3", "Tap 3", "busy 0"
// expect: stale none
// expect: reset Row
// expect: commits 29
// expect(equatable-first, measured, opt-in): compared 5
// expect(eager): compared 4
// step: Screen.mode2 = .busy
// expect: evaluated Frame 3, Row 3, Screen 1
// expect: screen "Tap", "busy", "Tap 2", "FD95FA4D-B404-DD7B-3ED6-916B3613112C", "Tap 3", "Tap 3", "busy 3", "Tap 2", "D59EEF30-DB86-CAB8-194C-4CF9BD08DFB0", "Tap 3", "Tap 3", "busy 0", "Tap 2", "E8A33702-FA0A-06DB-A7C6-1AC80AF7E4EF", "Tap 3", "Tap 3", "busy 0"
// expect: stale none
// expect: reset none
// expect: commits 22
// expect(equatable-first, measured, opt-in): compared 11
// expect(eager): compared 8
// step: tap [9]
// expect: evaluated Frame 0, Row 0, Screen 0
// expect: screen "Tap", "busy", "Tap 2", "FD95FA4D-B404-DD7B-3ED6-916B3613112C", "Tap 3", "Tap 3", "busy 3", "Tap 2", "D59EEF30-DB86-CAB8-194C-4CF9BD08DFB0", "Tap 3", "Tap 3", "busy 0", "Tap 2", "E8A33702-FA0A-06DB-A7C6-1AC80AF7E4EF", "Tap 3", "Tap 3", "busy 0"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
