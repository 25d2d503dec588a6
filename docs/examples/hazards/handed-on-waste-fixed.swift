import SwiftUI

@Observable final class Playhead {
  var seconds = 0
}

struct TimeLabel: View {
  let playhead: Playhead

  var body: some View { Text("\(playhead.seconds) s") }
}

struct Controls: View {
  let playhead: Playhead

  var body: some View {
    Text("Tides")
    Text("Side A")
    TimeLabel(playhead: playhead)
  }
}

struct Player: View {
  @State private var playhead = Playhead()

  var body: some View {
    Controls(playhead: playhead)
    Button("Skip") { playhead.seconds += 15 }
  }
}
