import DiffModel
import Foundation
import Generators
import Testing

@Suite struct ClaimTests {
  private static let neverStale: Invariant = Invariant(
    name: "../never stale", claim: "", profiles: [.equatableFirst],
    aim: Aim(with: .partialEquality, allowing: [])
  ) { exam in
    for update in exam.updates { exam.expect(!update.isStale, in: update, "it is stale") }
  }

  private func failure(_ check: () throws -> InvariantReport) -> InvariantFailure? {
    do { _ = try check() } catch { return error as? InvariantFailure }
    return nil
  }

  @Test func aCounterexampleIsSavedOnceAndThenComesFirst() throws {
    let runner = try Runner()
    let folder = runner.folder.appendingPathComponent("saved cases")
    let first = try #require(failure { try Self.neverStale.check(corpus: folder) }?.counterexample)
    #expect(first.step == 1 && first.scenario.viewNames.count <= 2)
    #expect(try first.scenario.run().frames[1].stale != [])
    #expect(try failures(runner.read(runner.files(in: "saved cases")[0])) == [])

    let again = try #require(failure { try Self.neverStale.check(.cases(0), corpus: folder) })
    #expect(again.counterexample?.scenario == first.scenario)
    #expect(again.description.contains("replayed") && runner.files(in: "saved cases").count == 1)
  }

  @Test func aSavedFileThatCannotRunIsAnErrorWithItsPlace() throws {
    let runner = try Runner()
    try runner.write(screen("Text(\"a\")", after: "// step: tap \"b\""), to: "bad.swift")
    #expect { try Self.neverStale.check(corpus: runner.folder) } throws: {
      ($0 as? ScenarioError).map { $0.file.hasSuffix("bad.swift") && $0.line == 5 } == true
    }
  }

  @Test func aCounterexampleThatCannotBeSavedIsStillGiven() throws {
    let runner = try Runner()
    try runner.write("", to: "file")
    let folder = runner.folder.appendingPathComponent("file/cases")
    let found = try #require(failure { try Self.neverStale.check(corpus: folder) })
    #expect(found.counterexample != nil && found.description.contains("could not be saved"))
  }

  @Test(arguments: [Invariant.Budget.cases(5), .cases(-1), .time(.zero)])
  func aPremiseThatIsNeverMetIsAFailure(_ budget: Invariant.Budget) throws {
    let idle = Invariant(name: "idle", claim: "") { _ in }
    let found = try #require(failure { try idle.check(budget) })
    #expect(found.counterexample == nil && found.description.contains("never met"))
  }

  @Test func noCaseHasAFeatureThatIsLeftOut() throws {
    let aim = Aim(without: [.effects, .forwarding, .observables])
    let plain = Invariant(name: "plain", claim: "", aim: aim) { exam in
      let found = ["@Observable", ".onAppear", ".onChange"].filter(exam.scenario.source.contains)
      exam.expect(found.isEmpty, "it has \(found)")
    }
    #expect(try plain.check(.cases(120), size: 2).premiseMet == 120)
  }

  @Test func aClaimSeesInputsWritesReasonsAndHazards() throws {
    let runner = try Runner()
    try runner.write(try Checkout.text("Corpus/hazards/stale-structure.swift"), to: "case.swift")
    var profile = Profile.equatableFirst
    profile.closures = .neverEqual
    let telling = Invariant(name: "telling", claim: "", profiles: [profile]) { exam in
      guard let update = exam.updates.first, let row = update.views.last else { return }
      let writes = update.writes.map {
        "\($0.property) \($0.tracking) \($0.oldValue) \($0.newValue)"
      }
      let facts: [Any] = [
        writes, row.given, row.parent?.reads ?? [], row.event?.description ?? "",
        exam.steps[1].hazards.map(\.rawValue),
      ]
      exam.expect(false, in: update, facts.map { "\($0)" }.joined(separator: "\n"))
    }
    let found = try #require(failure { try telling.check(corpus: runner.folder) })
    #expect(
      found.counterexample?.detail == """
        ["Screen.isOn state true false"]
        ["isOn": "false"]
        ["Screen.isOn"]
        Row was skipped: equal by ==
        ["stale-structure"]
        """)
    #expect(
      found.description.contains("under equatable-first (closures: never equal), after step 1"))
  }

  @Test func aFaultThatIsNotPlantedIsRefusedWithAHint() {
    #expect { try Fault.named("skip-last-feild") } throws: { "\($0)".contains("'skip-last-field'") }
    #expect(throws: (any Error).self) { try Fault.named("trap") }
  }
}
