extension Array where Element: Equatable {
  /// The stretches that differ between two lists, in order.
  package func hunks(to new: [Element]) -> [(old: Range<Int>, new: Range<Int>)] {
    var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
    for change in new.difference(from: self) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var (left, right): (Int, Int) = (0, 0)
    var hunks: [(old: Range<Int>, new: Range<Int>)] = []
    while left < count || right < new.count {
      let start = (left, right)
      while removed.contains(left) { left += 1 }
      while inserted.contains(right) { right += 1 }
      if (left, right) != start { hunks.append((start.0..<left, start.1..<right)) }
      (left, right) = (left + 1, right + 1)
    }
    return hunks
  }
}
