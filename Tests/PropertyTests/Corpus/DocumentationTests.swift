import DiffModel
import Foundation
import Generators
import Testing

@testable import fuzz_runner

@Suite struct DocumentationTests {
  @Test func theReadmeShowsARealWitness() throws {
    #expect(
      try Checkout.text("README.md").contains(
        try Checkout.text("Corpus/hazards/stale-structure.swift")))
  }

  /// In a `console` block, each line after a `$` is a command, and the rest is what it prints.
  @Test(arguments: ["README.md", "docs/check.md", "docs/scan.md"])
  func theCommandsThatAPageShowsPrintWhatItShows(
    _ page: String
  ) async throws {
    let runner = try Runner()
    for file in ["docs/examples", "Tests/Fixtures/Greenhouse"].flatMap(Checkout.scenarios) + [
      "Corpus/hazards/stale-content.swift"
    ] {
      try runner.write(try Checkout.text(file), to: file)
    }
    let blocks = try Checkout.text(page).components(separatedBy: "```console\n").dropFirst().map {
      $0.components(separatedBy: "```")[0]
    }
    #expect(!blocks.isEmpty)
    for entry in ("\n" + blocks.joined()).components(
      separatedBy: "\n$ swift run -c release fuzz-runner "
    ).dropFirst() {
      let lines = entry.split(separator: "\n", omittingEmptySubsequences: false)
      let outcome = try await runner.run(String(lines[0]))
      #expect(outcome.errors == "")
      // An ellipsis on a line of its own stands for what is left out.
      for excerpt in lines.dropFirst().split(separator: "…") {
        #expect(outcome.output.contains(excerpt.joined(separator: "\n")), "\(lines[0])")
      }
    }
  }

  @Test func everyInvariantHazardAndFaultIsDocumented() throws {
    let page = try Checkout.text("docs/invariants.md")
    let names =
      Invariant.all.map(\.name) + Hazard.allCases.map(\.rawValue) + Fault.planted.map(\.name)
    #expect(names.filter { !page.contains("`\($0)`") } == [])
  }

  @Test func everyCommandAndOptionIsDocumented() throws {
    let page = try Checkout.text("docs/commands.md")
    let words = FuzzRunner.commands.flatMap { ["`\($0.name)"] + $0.options.map(\.spelling) }
    #expect(words.filter { !page.contains($0) } == [])
  }
}
