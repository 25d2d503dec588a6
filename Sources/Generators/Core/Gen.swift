/// A recipe for random values that can be replayed and shrunk.
///
///     let point = Gen { choices in (x: choices.int(in: 0...9), y: choices.int(in: 0...9)) }
///     let path = point.list(count: 1...5)
public struct Gen<Value>: Sendable {
  @usableFromInline let make: @Sendable (Choices) throws -> Value

  /// `make` must depend on nothing but its choices.
  @inlinable
  public init(_ make: @escaping @Sendable (Choices) throws -> Value) {
    self.make = make
  }

  /// The value for a seed, which is the same in every process.
  public func sample(seed: UInt64) throws -> Value { try make(Choices(seed: seed)) }

  /// Transforms each value. The results shrink as the values do.
  @inlinable
  public func map<Output>(_ transform: @escaping @Sendable (Value) throws -> Output) -> Gen<Output>
  {
    Gen<Output> { try transform(make($0)) }
  }

  /// Makes a value, and then one from the generator that it chooses.
  @inlinable
  public func flatMap<Output>(_ next: @escaping @Sendable (Value) throws -> Gen<Output>) -> Gen<
    Output
  > {
    Gen<Output> { try $0.draw(next($0.draw(self))) }
  }

  /// Draws again until a value passes, and discards the case if a hundred do not.
  public func filter(_ isIncluded: @escaping @Sendable (Value) throws -> Bool) -> Gen {
    Gen { choices in
      for _ in 0..<100 {
        let start = choices.values.count
        let value = try choices.draw(self)
        if try isIncluded(value) { return value }
        // Only the accepted attempt is kept, so a replay has one chance and nothing to skip.
        guard choices.source != .replay else { break }
        choices.values.removeSubrange(start...)
      }
      throw Discard()
    }
  }

  /// Makes arrays of these values, which shrink toward fewer and simpler elements.
  @inlinable
  public func list(count: ClosedRange<Int> = 0...10) -> Gen<[Value]> {
    let counts = max(0, count.lowerBound)...max(0, count.upperBound)
    return Gen<[Value]> { choices in
      let isReplay = choices.source == .replay
      if isReplay { choices.open(.list) }
      defer { if isReplay { choices.close() } }
      let count = choices.int(in: counts)
      var elements: [Value] = []
      elements.reserveCapacity(count)
      for _ in 0..<count { elements.append(try choices.draw(self)) }
      return elements
    }
  }

  /// One of the generators. It shrinks toward the first.
  public static func oneOf(_ generators: [Gen]) -> Gen {
    Gen { choices in
      guard let generator = choices.pick(generators) else { throw Discard() }
      return try generator.make(choices)
    }
  }

  /// Trees: a `leaf`, or what `branch` builds from smaller trees, at most `depth` levels deep.
  public static func recursive(leaf: Gen, depth: Int = 5, branch: (Gen) -> Gen) -> Gen {
    // The deepest level makes the same choice as the rest, so a subtree can move to any level.
    (0..<max(0, depth)).reduce(oneOf([leaf, leaf])) { smaller, _ in oneOf([leaf, branch(smaller)]) }
  }
}

extension Gen where Value: Sendable {
  /// Always makes the same value.
  public static func constant(_ value: Value) -> Gen { Gen { _ in value } }

  /// One of the values. It shrinks toward the first.
  public static func element(of values: [Value]) -> Gen { oneOf(values.map(constant)) }
}

extension Gen where Value == Int {
  /// Makes whole numbers, which shrink toward the one that is nearest to zero.
  @inlinable
  public static func int(in range: ClosedRange<Int> = .min ... .max) -> Gen {
    Gen { $0.int(in: range) }
  }
}

extension Gen where Value == Bool {
  /// Makes either value, and shrinks toward `false`.
  public static var bool: Gen { Gen { $0.int(in: 0...1) == 1 } }
}

/// Thrown to set a case aside: it neither passes nor fails.
struct Discard: Error {}

/// Sets the current case aside unless `condition` holds. Call it in a property or a generator.
public func assume(_ condition: Bool) throws {
  if !condition { throw Discard() }
}
