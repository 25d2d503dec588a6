import SwiftUI

struct Track {
  let title: String
  var plays = 0
}

struct TrackLabel: View {
  let track: Track

  var body: some View { Text(track.title) }
}

struct Player: View {
  @State private var track = Track(title: "Tides")

  var body: some View {
    TrackLabel(track: track)
    Button("Played \(track.plays) times") { track.plays += 1 }
  }
}
