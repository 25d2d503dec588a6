// format: 1
// title: Fifty rows run for an undrawn change, and none with == and .equatable()
// source: O21, "From State to Screen: A Practical Mental Model of SwiftUI's Rendering Pipeline"
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Story: Identifiable {
  let id: Int
  let headline: String
  var rank: Int
}

final class Feed: ObservableObject {
  @Published var stories = (0..<50).map { Story(id: $0, headline: "Story \($0)", rank: 0) }

  func rerank() {
    stories = stories.map { Story(id: $0.id, headline: $0.headline, rank: $0.rank + 1) }
  }
}

struct PlainRow: View {
  let story: Story
  var body: some View { Text(story.headline) }
}

struct GatedRow: View, Equatable {
  let story: Story

  static func == (lhs: GatedRow, rhs: GatedRow) -> Bool {
    lhs.story.headline == rhs.story.headline
  }

  var body: some View { Text(story.headline) }
}

struct Front: View {
  @StateObject private var feed = Feed()

  var body: some View {
    VStack {
      Button("Rerank") { feed.rerank() }
      ForEach(feed.stories) { story in PlainRow(story: story) }
      ForEach(feed.stories) { story in GatedRow(story: story).equatable() }
    }
  }
}

// expect: evaluated Front 1, PlainRow 50, GatedRow 50
// step: tap "Rerank"
// expect: evaluated Front 1, PlainRow 50, GatedRow 0
