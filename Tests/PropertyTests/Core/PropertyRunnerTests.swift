import DiffModel
import Generators
import Testing

@Suite struct PropertyRunnerTests {
  private struct TooBig: Error {}
  private struct Odd: Error {}

  private func failure<Value>(_ generator: Gen<Value>, _ property: (Value) throws -> Bool)
    -> PropertyFailure?
  {
    do {
      try forAll(generator, seed: 7, property)
      Issue.record("The property held.")
      return nil
    } catch {
      return error as? PropertyFailure
    }
  }

  @Test func aSeedGivesOneValue() throws {
    let lists = Gen.int().list(count: 5...5)
    #expect(try lists.sample(seed: 1) == lists.sample(seed: 1))
    #expect(try lists.sample(seed: 1) != lists.sample(seed: 2))
  }

  @Test func valuesStayInTheirRanges() throws {
    for range in [3...3, -5...5, 10...1_000_000, .min ... -1, (.max - 9_000) ... .max]
      as [ClosedRange<Int>]
    {
      try forAll(.int(in: range), cases: 500) { range.contains($0) }
    }
  }

  @Test func labelsAndDiscardsAreCounted() throws {
    let label: (Int) -> [String] = { ["\($0)"] }
    let report = try forAll(.int(in: 0...2), cases: 200, labels: label) { number in
      try assume(number > 0)
      return true
    }
    #expect(report.labels.keys.sorted() == ["1", "2"])
    #expect(report.labels.values.reduce(0, +) == 200 && report.discarded > 50)
  }

  @Test func anImpossibleAssumptionIsAFailure() {
    #expect(
      failure(Gen.bool.filter { _ in false }) { _ in true }?.description.hasPrefix(
        "Gave up after 0 of 100") == true)
    #expect(failure(Gen<Int>.element(of: [])) { _ in true }?.counterexample == nil)
  }

  @Test func shrinkingGoesThroughMapAndFilter() {
    let evens = Gen.int(in: 0...1000).filter { $0.isMultiple(of: 2) }.map { $0 + 1000 }
    #expect(failure(evens) { $0 < 1101 }?.counterexample == "1102")
  }

  @Test func shrinkingKeepsTheKindOfFailure() {
    var isFirst = true
    let found = failure(.int(in: 0...1000)) { number in
      if number >= 500 {
        isFirst = false
        throw TooBig()
      }
      if !isFirst { throw Odd() }
      return true
    }
    #expect(found?.counterexample == "500")
    #expect(found?.description.hasSuffix("It threw: TooBig()") == true)
  }

  @Test func aGeneratedScenarioShrinksThroughItsChoices() throws {
    var smallest = 0
    _ = withDeepStack {
      failure(.scenario(size: 1)) { scenario in
        if !scenario.steps.isEmpty { smallest = scenario.viewNames.count }
        return scenario.steps.isEmpty
      }
    }
    #expect(smallest == 2)
  }

  @Test(.slow) func theGeneratorReachesEveryConstruct() throws {
    let constructs = [
      "final class Storage", "mutating func update", "@Observable", "@Published", "@StateObject",
      "@ObservedObject",
      "@Binding", "@Entry", "@EnvironmentObject", "@Equatable", "@SkipEquatable",
      "-> Bool { true }",
      "{ lhs.id == rhs.id }", "lhs.version == rhs.version", "===", ".equatable()", "EquatableView",
      "AnyView",
      "LazyVStack", "if let", "switch", "} else {", ".id(", "{ [", ".advance", "onTapGesture",
      "@ViewBuilder", "UUID()",
      ".swapAt(", ".append(", ".remove(at:", "; Screen.", "step: tap",
      "ForEach($", "s[", ", captured", "amount in", ".filter({", ".map({", "Double.nan", "-0.0",
      "let accessory: AnyView", "Task {",
    ]
    var missing = Set(constructs)
    let stream = CaseStream(seed: 1)
    try withDeepStack {
      for number in 0..<3_000 where !missing.isEmpty {
        let source = try stream.program(number).scenario.source
        missing = missing.filter { !source.contains($0) }
      }
    }
    #expect(missing == [])
  }
}
