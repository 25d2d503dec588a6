// finds: warning seeded-state
import SwiftUI

struct Episode: Identifiable {
  let id: Int
  let title: String
}

@Observable final class Episodes {
  var items: [Episode] = []
  func load() async { items = await api.fetch() }
}

@Observable final class Library {
  let episodes = Episodes()
}

struct EpisodePage: View {
  let id: Int
  @Environment(Library.self) var library
  @State var episode = Episode(id: 0, title: "")
  var body: some View {
    Text(episode.title).onAppear {
      if let found = library.episodes.items.first(where: { $0.id == id }) { episode = found }
    }
  }
}
