// finds: error seeded-state
// fix: write '.task(id: song)'
@MainActor @Observable final class Lyrics {
  var lines: [String] = []
  func load(song: Int) async { lines = ["Verse of song \(song)"] }
}
struct LyricsPane: View {
  let song: Int
  @State private var lyrics = Lyrics()
  var body: some View {
    List(lyrics.lines, id: \.self) { Text($0) }
      #if FIXED
        .task(id: song) { await lyrics.load(song: song) }
      #else
        .task { await lyrics.load(song: song) }
      #endif
  }
}
struct Album: View {
  @State private var song: Int? = 1
  var body: some View {
    NavigationSplitView {
      List(1...3, id: \.self, selection: $song) { Text("Song \($0)") }
    } detail: {
      if let song { LyricsPane(song: song) }
    }
  }
}
