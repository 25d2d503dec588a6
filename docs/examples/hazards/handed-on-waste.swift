import SwiftUI

@Observable final class Playhead {
  var seconds = 0
}

struct TimeLabel: View {
  let seconds: Int

  var body: some View { Text("\(seconds) s") }
}

struct Controls: View {
  @Binding var seconds: Int

  var body: some View {
    Text("Tides")
    Text("Side A")
    TimeLabel(seconds: seconds)
  }
}

struct Player: View {
  @State private var playhead = Playhead()

  var body: some View {
    Controls(seconds: $playhead.seconds)
    Button("Skip") { playhead.seconds += 15 }
  }
}
