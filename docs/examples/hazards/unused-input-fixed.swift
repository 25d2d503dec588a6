import SwiftUI

struct Track {
  let title: String
  var plays = 0
}

struct TrackLabel: View {
  let title: String

  var body: some View { Text(title) }
}

struct Player: View {
  @State private var track = Track(title: "Tides")

  var body: some View {
    TrackLabel(title: track.title)
    Button("Played \(track.plays) times") { track.plays += 1 }
  }
}
