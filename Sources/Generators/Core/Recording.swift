/// The choices behind one value, with the structure that its generator gave them.
@usableFromInline
struct Recording {
  @usableFromInline
  struct Span {
    @usableFromInline
    enum Kind {
      /// What one generator drew.
      case part
      /// A count, then a part for each element.
      case list
    }

    let kind: Kind
    var range: Range<Int>
    let parent: Int?
  }

  let values: [Int]
  let ranges: [ClosedRange<Int>]
  /// In the order that they were opened.
  let spans: [Span]

  /// Orders a choice's values as 0, 1, -1, 2, -2…, counted from its simplest.
  func rank(at index: Int) -> (distance: UInt, isBelow: Int) {
    let (value, simplest) = (values[index], ranges[index].simplest)
    return (
      UInt(bitPattern: value < simplest ? simplest &- value : value &- simplest),
      value < simplest ? 1 : 0
    )
  }

  /// Fewer choices are simpler; among as many, the first that differs decides.
  func isSimpler(than other: Recording) -> Bool {
    guard values.count == other.values.count else { return values.count < other.values.count }
    guard let first = values.indices.first(where: { rank(at: $0) != other.rank(at: $0) }) else {
      return false
    }
    return rank(at: first) < other.rank(at: first)
  }

  func descendants(of span: Int) -> Range<Int> {
    let end = spans[(span + 1)...].firstIndex { $0.parent ?? -1 < span } ?? spans.count
    return (span + 1)..<end
  }

  func children(of span: Int) -> [Int] { descendants(of: span).filter { spans[$0].parent == span } }

  /// Whether two parts look as if one generator made both.
  func areAlike(_ first: Int, _ second: Int) -> Bool {
    let (a, b) = (spans[first], spans[second])
    return a.kind == b.kind && !a.range.isEmpty && !b.range.isEmpty
      && ranges[a.range.lowerBound] == ranges[b.range.lowerBound]
  }

  /// The choices that are not the count of a list and could be simpler.
  var numbers: [Int] {
    let counts = Set(spans.filter { $0.kind == .list }.map(\.range.lowerBound))
    return values.indices.filter { !counts.contains($0) && values[$0] != ranges[$0].simplest }
  }
}
