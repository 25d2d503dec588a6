import SwiftUI

final class Player: ObservableObject {
  @Published var song = "Tides"
  @Published var volume = 3
}

struct Song: View {
  @ObservedObject var player: Player

  var body: some View { Text(player.song) }
}

struct Deck: View {
  @StateObject private var player = Player()

  var body: some View {
    Song(player: player)
    Button("Volume \(player.volume)") { player.volume += 1 }
  }
}
