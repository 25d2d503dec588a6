extension ScreenItem {
  /// One line of two screens that are set side by side.
  package struct Pair {
    package let shown: ScreenItem?
    package let expected: ScreenItem?

    package var differs: Bool {
      guard let shown, let expected else { return true }
      return !shown.drawsTheSame(as: expected)
    }

    /// Each side's title, with the modifiers that the other side lacks.
    package var titles: (shown: String?, expected: String?) {
      func title(_ item: ScreenItem?, beside other: ScreenItem?) -> String? {
        guard let item, let other else { return item?.title }
        let theirs = other.modifiers.map(\.spelling)
        return item.title + item.modifiers.map(\.spelling).filter { !theirs.contains($0) }.joined()
      }
      return (title(shown, beside: expected), title(expected, beside: shown))
    }
  }

  /// What stays the same about a primitive for as long as it is on the screen.
  package struct Key: Hashable {
    package let view: Identity
    package let path: BodyPath

    package init(view: Identity, path: BodyPath) {
      self.view = view
      self.path = path
    }
  }

  package var key: Key { Key(view: view, path: path) }

  /// Its text in quotes, or how it would be written.
  package var title: String { label.map(Printer.quote) ?? primitive.detail ?? primitive.name }

  /// Sets each primitive beside the one with its identity, or else the one in its place.
  package static func align(_ shown: [ScreenItem], with expected: [ScreenItem]) -> [Pair] {
    let (shownKeys, expectedKeys) = (Set(shown.map(\.key)), Set(expected.map(\.key)))
    var (left, right) = (shown[...], expected[...])
    var pairs: [Pair] = []
    while !left.isEmpty || !right.isEmpty {
      let leftWaits = left.first.map { expectedKeys.contains($0.key) } ?? false
      let rightWaits = right.first.map { shownKeys.contains($0.key) } ?? false
      let isExtraOnRight = leftWaits && !rightWaits && !right.isEmpty
      let isExtraOnLeft = rightWaits && !leftWaits && !left.isEmpty
      pairs.append(
        Pair(
          shown: isExtraOnRight ? nil : left.popFirst(),
          expected: isExtraOnLeft ? nil : right.popFirst()))
    }
    return pairs
  }
}

extension Modifier {
  package var spelling: String { ".\(name)(\(detail ?? ""))" }
}
