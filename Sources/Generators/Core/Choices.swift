import DiffModel

/// The source of every decision that a generator makes, and the record of them.
///
/// A value is a function of its choices. So any value can be made again from them, and shrunk by
/// shrinking them, without its generator knowing how.
public final class Choices {
  /// While the part numbered `span` is open, replay reads only up to `end`, and it goes on from
  /// there afterwards. An edit inside one part then cannot shift what the next part reads.
  struct Fence {
    let span: Int
    let end: Int
  }

  @usableFromInline enum Supply {
    case random, replay, bytes
  }

  @usableFromInline let source: Supply
  @exclusivity(unchecked) @usableFromInline var state: UInt64
  @exclusivity(unchecked) @usableFromInline var values: [Int] = []
  private var script: [Int] = []
  private var bytes: ArraySlice<UInt8> = []
  private var position: Int = 0
  private var fence: Fence?
  private var isInsideFence: Bool = false
  /// Ranges and parts are kept only on replay, which is when the shrinker needs them.
  private var ranges: [ClosedRange<Int>] = []
  private var spans: [Recording.Span] = []
  private var openSpans: [Int] = []

  package init(seed: UInt64) {
    source = .random
    state = StableHash.mix(seed)
  }

  /// Replays `script`. A choice out of range is clamped, and past the end each is the simplest.
  init(replaying script: [Int], fence: Fence? = nil) {
    source = .replay
    state = 0
    self.script = script
    self.fence = fence
  }

  /// Reads each choice from as few bytes as its range needs, as a coverage-guided fuzzer likes.
  package init(bytes: [UInt8]) {
    source = .bytes
    state = 0
    self.bytes = bytes[...]
  }

  var recording: Recording { Recording(values: values, ranges: ranges, spans: spans) }

  /// Makes a value as one part of a larger one. The shrinker tries each part on its own.
  @inlinable
  public func draw<Value>(_ generator: Gen<Value>) throws -> Value {
    guard source == .replay else { return try generator.make(self) }
    open(.part)
    defer { close() }
    return try generator.make(self)
  }

  /// An integer that shrinks toward zero, or toward the end of `range` that is nearest to it.
  @inlinable
  public func int(in range: ClosedRange<Int>) -> Int {
    let width = UInt64(truncatingIfNeeded: range.upperBound &- range.lowerBound)
    guard source == .random, width < 4096 else { return choose(in: range, width: width) }
    let value = range.lowerBound &+ Int(truncatingIfNeeded: random(upTo: width))
    values.append(value)
    return value
  }

  /// SplitMix64, scaled to `0...limit`.
  @inlinable
  func random(upTo limit: UInt64) -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    bits ^= bits >> 31
    return limit == .max ? bits : bits.multipliedFullWidth(by: limit + 1).high
  }

  @usableFromInline
  func choose(in range: ClosedRange<Int>, width: UInt64) -> Int {
    var value = range.simplest
    switch source {
    case .random:
      value = telling(in: range, width: width)
    case .replay:
      if position < (isInsideFence ? fence?.end ?? 0 : script.count) {
        value = range.clamp(script[position])
        position += 1
      }
      ranges.append(range)
    case .bytes:
      guard !bytes.isEmpty else { break }
      let count = (width.bitWidth - width.leadingZeroBitCount + 7) / 8
      let bits = bytes.prefix(count).reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
      bytes = bytes.dropFirst(count)
      value = range.lowerBound &+ Int(truncatingIfNeeded: width == .max ? bits : bits % (width + 1))
    }
    values.append(value)
    return value
  }

  /// In a wide range, uniform numbers are all huge and all different, and bugs live elsewhere: near
  /// zero, at the ends, and next to a number that came before.
  private func telling(in range: ClosedRange<Int>, width: UInt64) -> Int {
    let nudge = Int(random(upTo: 8)) - 4
    var value: Int
    switch random(upTo: 15) {
    case 0..<3 where !values.isEmpty:
      value = values[values.count - 1 - Int(random(upTo: UInt64(min(values.count, 8) - 1)))]
      if random(upTo: 1) == 0 { value &+= nudge }
    case 3: value = (nudge < 0 ? range.upperBound &+ 1 : range.lowerBound) &+ nudge
    case 4..<8:
      let magnitude = Int(random(upTo: 1 << random(upTo: 16)))
      value = range.simplest &+ (nudge < 0 ? -magnitude : magnitude)
    default: value = range.lowerBound &+ Int(truncatingIfNeeded: random(upTo: width))
    }
    return range.contains(value)
      ? value : range.lowerBound &+ Int(truncatingIfNeeded: random(upTo: width))
  }

  @usableFromInline
  func open(_ kind: Recording.Span.Kind) {
    if fence?.span == spans.count { isInsideFence = true }
    spans.append(
      Recording.Span(kind: kind, range: values.count..<values.count, parent: openSpans.last))
    openSpans.append(spans.count - 1)
  }

  @usableFromInline
  func close() {
    guard let index = openSpans.popLast() else { return }
    spans[index].range = spans[index].range.lowerBound..<values.count
    if let fence, fence.span == index { (position, isInsideFence) = (fence.end, false) }
  }
}

// Shorthand for generators that are written as plain code.
extension Choices {
  /// True about `percent` times in a hundred. It shrinks to false.
  package func chance(_ percent: Int) -> Bool { int(in: 0...99) >= 100 - percent }

  package func pick<Items: RandomAccessCollection>(_ items: Items) -> Items.Element? {
    guard !items.isEmpty else { return nil }
    return items[items.index(items.startIndex, offsetBy: int(in: 0...(items.count - 1)))]
  }

  package func oneOf<Item>(_ first: Item, _ rest: Item...) -> Item {
    let index = int(in: 0...rest.count)
    return index == 0 ? first : rest[index - 1]
  }

  /// The index of one of the weights, in proportion to it. At least one must be positive.
  package func index(weightedBy weights: [Int]) -> Int {
    var remaining = int(in: 0...max(0, weights.reduce(0, +) - 1))
    return weights.firstIndex { weight in
      remaining -= weight
      return remaining < 0
    } ?? 0
  }
}

extension ClosedRange<Int> {
  var simplest: Int { clamp(0) }

  func clamp(_ value: Int) -> Int { Swift.min(Swift.max(value, lowerBound), upperBound) }
}
