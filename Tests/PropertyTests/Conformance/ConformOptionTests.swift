import DiffModel
import Foundation
import Testing

/// What fits `conform` to a framework that is unfinished, or is not much like SwiftUI.
@Suite(.serialized) struct ConformOptionTests {
  private let runner: Runner

  /// Under `measured`, the step runs `Row` and the screen then shows "false".
  init() throws {
    runner = try Runner()
    try runner.write(try Checkout.text("Corpus/hazards/stale-content.swift"), to: "row.swift")
  }

  /// Runs `row.swift` on an engine that gives this in its step.
  private func conform(
    _ options: String, rowRuns: Int = 1, shows: String = "false", log: String = ""
  )
    async throws -> Runner.Outcome
  {
    let lines = """
      \(log)
      {"harness":1}
      {"scenario":0,"step":0,"runs":{"Row":1,"Screen":1},"screen":["true"]}
      \(log)
      {"scenario":0,"step":1,"runs":{"Row":\(rowRuns),"Screen":1},"screen":["\(shows)"]}

      """
    try runner.write(lines, to: "lines.json")
    return try await runner.run(
      "conform row.swift --shrink 0 --out saved \(options) --engine", "cat lines.json # {}")
  }

  private func kinds(_ outcome: Runner.Outcome) throws -> [String?] {
    try outcome.list("disagreements").map { $0["kind"] as? String }
  }

  @Test func eachKindOfDisagreementIsNamed() async throws {
    #expect(try kinds(await conform("--json", rowRuns: 3)) == ["runs"])
    #expect(try kinds(await conform("--json", shows: "true")) == ["stale"])
    #expect(try kinds(await conform("--json", shows: "other")) == ["stale"])
    #expect(try kinds(await conform("--json --profile equatable-first")) == ["fresher"])
    #expect(
      try kinds(await conform("--json --profile equatable-first", shows: "other")) == ["screen"])
  }

  @Test func screensAloneCanBeCompared() async throws {
    #expect(try await conform("--compare screens", rowRuns: 3).status == 0)
    #expect(try await conform("--compare screens", shows: "true").status == 1)
    #expect(try await conform("--compare most").errors.contains("'all' or 'screens'"))
  }

  @Test func aFrameworksLogIsPassedOver() async throws {
    #expect(try await conform("", log: "[info] ready\n{\"level\":\"debug\"}").status == 0)
  }

  @Test func aKnownDifferenceIsAcceptedAndNoOther() async throws {
    try runner.write(
      "# Accepted\nruns in row.swift\nstale using AnyView  # Not seen\n", to: "known.txt")
    let accepted = try await conform("--known known.txt", rowRuns: 3)
    #expect(accepted.status == 0 && accepted.output.contains("0 disagree, 1 known"))
    #expect(accepted.output.contains("No scenario showed the known difference on line 3"))
    #expect(runner.files(in: "saved").isEmpty)
    #expect(try await conform("--known known.txt", shows: "true").status == 1)
  }

  @Test func silenceCannotBeAccepted() async throws {
    try runner.write("any\ncrash\n", to: "known.txt")
    #expect(
      try await runner.run("conform row.swift --known known.txt --engine", "true {}").status == 1)
    try runner.write("runs\nsilence\n", to: "known.txt")
    let refused = try await conform("--known known.txt")
    #expect(
      refused.status == 2 && refused.errors.hasPrefix("known.txt:2:1: error: 'silence' is no kind"))
  }

  @Test func whatAFrameworkLacksIsLeftOutAndNamed() async throws {
    try runner.write(screen("List { Text(\"a\") }"), to: "list.swift")
    try runner.write(screen("ForEach([1, 1], id: \\.self) { _ in Text(\"a\") }"), to: "twins.swift")
    try runner.write(screen("Text(\"a\").onAppear {}"), to: "appears.swift")
    let outcome = try await conform(
      "list.swift twins.swift appears.swift --json --without lazy-containers --without duplicate-ids --without .onAppear"
    )
    #expect(try outcome.status == 0 && outcome.json()["scenarios"] as? Int == 1)
    #expect(
      try outcome.list("leftOut").map { $0["feature"] as? String } == [
        "lazy-containers", "duplicate-ids", ".onAppear",
      ])
    #expect(try await conform("--without lazy").status == 2)
  }

  @Test func generatedScenariosAvoidWhatIsLeftOut() async throws {
    try await runner.run(
      "conform --count 40 --without lazy-containers --without any-view --engine",
      "cat {} >> all.txt")
    let programs = try runner.read("all.txt")
    #expect(programs.contains("enum _Scenario39 "))
    #expect(["LazyVStack", "List {", "AnyView"].filter(programs.contains) == [])
  }

  @Test func aTimedRunGoesOnUntilItsTimeIsUp() async throws {
    // Every first render is wrong, which costs no compiler.
    let engine = """
      echo '{"harness":1}'
      sed -n 's/^enum _Scenario\\([0-9]*\\) .*/{"scenario":\\1,"step":0,"runs":{ },"screen":["?"]}/p' {}
      """
    try runner.write("any\n", to: "known.txt")
    let outcome = try await runner.run(
      "conform --seed 1 --duration 1s --batch 1 --jobs 1 --known known.txt --json --engine", engine)
    #expect(outcome.status == 0, "\(outcome.errors)")
    #expect(try outcome.json()["scenarios"] as? Int ?? 0 > 0)
    #expect(try await runner.run("conform --duration 1s --count 1 --engine", engine).status == 2)
  }

  @Test func compileErrorsAreTracedToTheirScenariosInOneRun() async throws {
    for name in "abcdefg" {
      let body = "bdf".contains(name) ? "Text(\"a\").unheardOf()" : "Text(\"a\")"
      try runner.write(screen(body), to: "set/\(name).swift")
    }
    let engine = """
      echo run >> runs.txt
      if grep -nH unheardOf {} | sed 's/\\(main.swift:[0-9]*\\):.*/\\1:1: error: no such member/' | grep . >&2; then exit 1; fi
      echo '{"harness":1}'
      sed -n 's/^enum _Scenario\\([0-9]*\\) .*/{"scenario":\\1,"step":0,"runs":{"Screen":1},"screen":["a"]}/p' {}
      """
    let outcome = try await runner.run("conform set --json --engine", engine)
    #expect(try outcome.json()["agreed"] as? Int == 4)
    #expect(
      try outcome.list("failures").map { $0["scenario"] as? String }
        == ["b", "d", "f"].map { "set/\($0).swift" })
    #expect(try runner.read("runs.txt") == "run\nrun\n")
  }

  @Test func aProgramNeedsOnlyWhatItsScenariosUse() async throws {
    try runner.write("final class ProbeHost { func screen() -> [String] { [] } }", to: "host.txt")
    let plain = try await runner.run("harness row.swift --module Mine --host host.txt").output
    #expect(
      ["Preference", "Observation", "func Button", "Font", "struct Label"].filter(plain.contains)
        == [])
    try runner.write(
      screen("Text(\"a\")", after: "@Observable final class Model {}"), to: "model.swift")
    let observing = try await runner.run(
      "harness model.swift --module Mine --observation-module Watching"
    ).output
    #expect(observing.contains("import Watching\n") && !observing.contains("import Observation"))
  }
}
