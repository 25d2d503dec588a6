import DiffModel
import Generators
import ScreenCheck
import Testing

@Suite struct FaultTests {
  /// The quick form of `fuzz-runner faults`. Each hunt starts from the first case, and is aimed at
  /// the invariants that the fault's saved failures name.
  @Test(.slow, arguments: Fault.planted)
  func isCaughtByGeneratedCases(_ fault: Fault) throws {
    let files = Checkout.scenarios(in: "Corpus/failures").filter { $0.contains("/\(fault.name)--") }
    let invariants = try files.compactMap {
      try Scenario(source: Checkout.text($0)).header.invariant?.text
    }.uniqued.map(Catalog.invariant)
    let hunt = try FaultHunt(fault, seed: 1, invariants: invariants, isAimed: true)
    let violation = try #require(hunt.violation)
    let byReference = try withDeepStack {
      Violation(of: violation.invariant, in: Trial(try Program(violation.scenario)))
    }
    #expect(byReference == nil)
  }

  /// CorpusTests shows that each of these files fails with its fault, and passes without.
  @Test func everyInvariantFailsOnSomeFault() throws {
    let saved = try Checkout.scenarios(in: "Corpus/failures").map {
      try Scenario(source: Checkout.text($0)).header
    }
    let seenToFail = saved.filter { $0.fault != nil }.compactMap(\.invariant?.text)
    #expect(Set(Invariant.all.map(\.name)).subtracting(seenToFail) == [])
  }

  @Test(arguments: [
    "skip-last-field", "ignore-equatable", "compare-class-contents", "closures-always-equal",
  ])
  func shrinksToTwoViewsAndTwoSteps(_ name: String) throws {
    let fault = try named(name)
    let saved = try #require(try FaultHunt(fault, seed: 2).violation).shrunk().saved(seed: nil)
    #expect(saved.viewNames.count <= 2 && saved.steps.count <= 2, "\(saved.source)")
    #expect(try !failures(saved.source, fault: fault).isEmpty)
    #expect(try failures(saved.source) == [])
  }
}
