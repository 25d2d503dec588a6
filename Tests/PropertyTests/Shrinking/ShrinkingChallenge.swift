import Generators

/// One of the thirteen false claims of github.com/jlink/shrinking-challenge.
struct Challenge: Sendable, CustomStringConvertible {
  let description: String
  /// Hypothesis's mean evaluations, from the first failure on.
  let hypothesis: Int
  let attempt: @Sendable (_ seed: UInt64) -> (isMinimal: Bool, evaluations: Int, found: String)

  private init<Value>(
    _ name: String, hypothesis: Int, _ generator: Gen<Value>,
    claim: @escaping @Sendable (Value) throws -> Bool,
    minimum: @escaping @Sendable (Value) -> Bool
  ) {
    (description, self.hypothesis) = (name, hypothesis)
    attempt = { seed in
      let found = falsify(generator, cases: 1_000_000, seed: seed, claim).counterexample
      return (
        found?.value.map(minimum) ?? false, found?.evaluations ?? 0,
        found?.value.map { "\($0)" } ?? ""
      )
    }
  }

  private static let integers: Gen<[Int]> = Gen.int().list()
  private static let positives: Gen<(Int, Int)> = Gen {
    ($0.int(in: 1 ... .max), $0.int(in: 1 ... .max))
  }

  static let all: [Challenge] = [
    Challenge(
      "reverse", hypothesis: 18, integers, claim: { $0 == $0.reversed() },
      minimum: { $0 == [0, 1] }),
    Challenge(
      "distinct", hypothesis: 52, integers, claim: { Set($0).count < 3 },
      minimum: { $0 == [0, 1, -1] || $0 == [0, 1, 2] }),
    Challenge(
      "large union list", hypothesis: 219, integers.list(), claim: { Set($0.joined()).count <= 4 },
      minimum: { $0 == [[0, 1, -1, 2, -2]] }),
    Challenge(
      "nested lists", hypothesis: 92, Gen.constant(0).list(count: 0...20).list(),
      claim: { $0.joined().count <= 10 }, minimum: { $0.map(\.count) == [11] }),
    Challenge(
      "length list", hypothesis: 55,
      Gen.int(in: 1...100).flatMap { Gen.int(in: 0...1000).list(count: $0...$0) },
      claim: { $0.allSatisfy { $0 < 900 } }, minimum: { $0 == [900] }),
    Challenge(
      "deletion", hypothesis: 28, Gen { (try $0.draw(integers), $0.int(in: 0...10)) },
      claim: deletionRemoves, minimum: { $0 == ([0, 0], 0) }),
    Challenge(
      "coupling", hypothesis: 39, Gen.int(in: 0...10).list(), claim: hasNoCouple,
      minimum: { $0 == [1, 0] }),
    Challenge(
      "bound5", hypothesis: 295, boundedLists, claim: { wrappingSum($0.joined()) < 1280 },
      minimum: { Set($0) == [[-32768], [-1], []] && $0.joined().count == 2 }),
    Challenge(
      "calculator", hypothesis: 91, Term.generator, claim: Term.neverDividesByZero,
      minimum: { $0 == .divide(.number(0), .add(.number(0), .number(0))) }),
    Challenge(
      "binheap", hypothesis: 103, MinHeap.generator, claim: MinHeap.listsInOrder,
      minimum: { $0?.preorder.sorted() == [0, 0, 0, 1] }),
    Challenge(
      "difference zero", hypothesis: 38, positives, claim: { $0 < 10 || $0 != $1 },
      minimum: { $0 == (10, 10) }),
    Challenge(
      "difference small", hypothesis: 702, positives,
      claim: { $0 < 10 || !(1...4).contains(abs($0 - $1)) }, minimum: { $0 == (10, 6) }),
    Challenge(
      "difference one", hypothesis: 814, positives, claim: { $0 < 10 || abs($0 - $1) != 1 },
      minimum: { $0 == (10, 9) }),
  ]

  private static func deletionRemoves(_ input: (list: [Int], index: Int)) throws -> Bool {
    try assume(input.index < input.list.count)
    return input.list.count { $0 == input.list[input.index] } == 1
  }

  private static func hasNoCouple(_ list: [Int]) throws -> Bool {
    try assume(list.allSatisfy { $0 < list.count })
    return list.indices.allSatisfy { list[$0] == $0 || list[list[$0]] != $0 }
  }

  private static var boundedLists: Gen<[[Int16]]> {
    let list = Gen.int(in: -32768...32767).map { Int16($0) }.list(count: 0...10).filter {
      wrappingSum($0) < 256
    }
    return Gen { choices in try (0..<5).map { _ in try choices.draw(list) } }
  }

  private static func wrappingSum(_ numbers: some Sequence<Int16>) -> Int16 {
    numbers.reduce(0, &+)
  }
}

private indirect enum Term: Equatable {
  case number(Int)
  case add(Term, Term)
  case divide(Term, Term)

  static let generator: Gen<Term> = .recursive(leaf: Gen.int().map(number)) { term in
    .oneOf([
      Gen { .add(try $0.draw(term), try $0.draw(term)) },
      Gen { .divide(try $0.draw(term), try $0.draw(term)) },
    ])
  }

  static func neverDividesByZero(_ term: Term) throws -> Bool {
    try assume(!term.hasLiteralZeroDivisor)
    return term.value != nil
  }

  private var hasLiteralZeroDivisor: Bool {
    switch self {
    case .number: false
    case .divide(_, .number(0)): true
    case .add(let a, let b), .divide(let a, let b):
      a.hasLiteralZeroDivisor || b.hasLiteralZeroDivisor
    }
  }

  private var value: Int? {
    switch self {
    case .number(let number): number
    case .add(let a, let b): a.value.flatMap { a in b.value.map { a &+ $0 } }
    case .divide(let a, let b):
      a.value.flatMap { a in
        b.value.flatMap { $0 == 0 ? nil : a.dividedReportingOverflow(by: $0).partialValue }
      }
    }
  }
}

private final class MinHeap: Sendable, CustomStringConvertible {
  let key: Int
  let left: MinHeap?
  let right: MinHeap?

  init(_ key: Int, _ left: MinHeap?, _ right: MinHeap?) {
    (self.key, self.left, self.right) = (key, left, right)
  }

  var description: String { "(\(key) \(left?.description ?? "-") \(right?.description ?? "-"))" }

  static let generator: Gen<MinHeap?> = Gen.int(in: 0...20).flatMap { heap(from: .min, size: $0) }

  private static func heap(from least: Int, size: Int) -> Gen<MinHeap?> {
    Gen { choices in
      guard choices.int(in: 0...3) > 0, size > 0 else { return nil }
      let key = choices.int(in: least ... .max)
      let child = heap(from: key, size: size / 2)
      return MinHeap(key, try choices.draw(child), try choices.draw(child))
    }
  }

  /// Right child first.
  var preorder: [Int] { [key] + (right?.preorder ?? []) + (left?.preorder ?? []) }

  static func listsInOrder(_ heap: MinHeap?) -> Bool {
    let listing = heap.map { [$0.key] + (merge($0.left, $0.right)?.preorder ?? []) } ?? []
    return listing == listing.sorted()
  }

  private static func merge(_ first: MinHeap?, _ second: MinHeap?) -> MinHeap? {
    guard let first, let second else { return first ?? second }
    let (winner, loser) = first.key <= second.key ? (first, second) : (second, first)
    return MinHeap(winner.key, merge(winner.right, loser), winner.left)
  }
}
