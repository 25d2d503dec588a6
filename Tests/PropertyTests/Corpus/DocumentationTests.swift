import DiffModel
import Generators
import Testing

@testable import fuzz_runner

@Suite struct DocumentationTests {
  @Test func theReadmeShowsARealWitness() throws {
    #expect(
      try Checkout.text("README.md").contains(
        try Checkout.text("Corpus/hazards/stale-content.swift")))
  }

  @Test func everyInvariantHazardAndFaultIsDocumented() throws {
    let page = try Checkout.text("docs/invariants.md")
    let names =
      Invariant.all.map(\.name) + Hazard.allCases.map(\.rawValue) + Fault.planted.map(\.name)
    #expect(names.filter { !page.contains("`\($0)`") } == [])
  }

  @Test func everyCommandAndOptionIsDocumented() throws {
    let page = try Checkout.text("docs/commands.md")
    let words = FuzzRunner.commands.flatMap { ["`\($0.name)"] + $0.options.map { "--\($0.name)" } }
    #expect(words.filter { !page.contains($0) } == [])
  }
}
