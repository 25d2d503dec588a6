import SwiftUI

@Observable final class Player {
  var song = "Tides"
  var volume = 3
}

struct Song: View {
  let player: Player

  var body: some View { Text(player.song) }
}

struct Deck: View {
  @State private var player = Player()

  var body: some View {
    Song(player: player)
    Button("Volume \(player.volume)") { player.volume += 1 }
  }
}
