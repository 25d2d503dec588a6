extension Sequence where Element: Hashable {
  /// The first occurrence of each element, in order.
  package var uniqued: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
