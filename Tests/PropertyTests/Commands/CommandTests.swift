import DiffModel
import Foundation
import Generators
import ScreenCheck
import Testing

@Suite(.serialized) struct CommandTests {
  private let runner: Runner

  init() throws {
    runner = try Runner()
  }

  @Test func aWrongExpectationIsShownBesideTheActual() async throws {
    let source = try Checkout.text("Corpus/rules/structural-change-hidden.swift")
    try runner.write(
      source.replacingOccurrences(of: "Wallet 1, Ticket 0", with: "Wallet 1, Ticket 1"),
      to: "ticket.swift")
    let outcome = try await runner.run("replay ticket.swift")
    #expect(outcome.status == 1)
    #expect(
      outcome.output == """
        ticket.swift:30:12: error: expectation not met under equatable-first, after step 1 (Wallet.isUpgraded = true)
          expected: evaluated Wallet 1, Ticket 1
          actual:   evaluated Wallet 1, Ticket 0
          note: Ticket was skipped: equal by ==
        0 passed, 1 failed

        """)
    let shrunk = try await runner.run("shrink ticket.swift")
    #expect(try failures(shrunk.output).count == 1)
    #expect(shrunk.output.count < source.count / 2)
  }

  @Test(arguments: [
    ("rnu", "did you mean 'run'?"), ("run --sede 1", "did you mean '--seed'?"),
    ("run --cases", "needs a value"),
    ("run --cases=0", "a whole number"), ("run --duration soon", "such as 30s"),
    ("run --cases 1 --duration 1s", "not both"),
    ("run --shard 3/2", "from 1 to N"),
    ("run --fault skip-last-feild", "did you mean 'skip-last-field'?"),
    ("run --invariant plain-closure-is-stable --profile eager", "does not apply"),
    ("replay missing", "No such file"),
    ("replay .", "no .swift file"), ("diverge eager", "two profiles"),
    ("corpus stat", "did you mean 'stats'?"),
  ])
  func badUsageExitsWithTwo(_ line: String, _ cause: String) async throws {
    let outcome = try await runner.run(line)
    #expect(outcome.status == 2 && outcome.output.isEmpty)
    #expect(outcome.errors.contains(cause))
  }

  @Test func eachCommandsHelpHasAnExample() async throws {
    let commands = try await runner.commands()
    #expect(commands.contains("run") && commands.contains("bench"))
    for command in commands {
      let outcome = try await runner.run("\(command) --help")
      #expect(outcome.status == 0 && outcome.output.contains("Example:\n  fuzz-runner \(command)"))
    }
  }

  @Test func generatedScenariosReplayAndABadFileDoesNotStopTheRest() async throws {
    try await runner.run("generate --count 12 --seed=3 --out cases --profile measured,eager")
    #expect(try await runner.run("replay cases").output == "12 passed, 0 failed\n")
    try runner.write("struct {", to: "cases/a.swift")
    let outcome = try await runner.run("replay cases")
    #expect(outcome.status == 2 && outcome.output == "12 passed, 0 failed, 1 refused\n")
    #expect(outcome.errors.hasPrefix("cases/a.swift:1:8: error: expected a type name"))
  }

  @Test(.slow) func divergeGivesAnExperimentThatExpectsBothOutcomes() async throws {
    let source = try await runner.run("diverge equatable-first opt-in").output
    #expect(
      source.contains("// title: view-equality") && source.contains("expect(opt-in): evaluated"))
    #expect(try failures(source) == [])
    #expect(try Scenario(source: source).viewNames.count == 2)
  }

  @Test func aFuzzerInputBecomesAScenarioThatReplays() async throws {
    let fault = try named("children-always-run")
    let inputs = (0..<200).lazy.map { seed in
      (0..<600).map { UInt8(truncatingIfNeeded: StableHash.mix(UInt64(seed * 600 + $0))) }
    }
    let crash = try withDeepStack {
      try inputs.first {
        Violation(
          of: try Catalog.invariant("every-run-has-a-cause"),
          in: Trial(try ScenarioGenerator(size: 3).make(Choices(bytes: $0)), fault: fault)) != nil
      }
    }
    try Data(try #require(crash)).write(to: runner.folder.appendingPathComponent("crash"))
    let source = try await runner.run("shrink --bytes crash --fault children-always-run").output
    #expect(try !failures(source, fault: fault).isEmpty)
  }

  @Test func mergingAndMinimizingLeaveRulesAlone() async throws {
    let failure = try Checkout.text(
      try #require(
        Checkout.scenarios(in: "Corpus/failures").first { $0.contains("skip-last-field") }))
    try runner.write(failure, to: "Corpus/rules/mine.swift")
    try runner.write(failure, to: "one/failures/a.swift")
    try runner.write(failure, to: "one/rules/theirs.swift")
    try runner.write(failure, to: "two/failures/copy.swift")
    try runner.write("let padding = 1\n" + failure, to: "two/failures/larger.swift")
    #expect(try await runner.run("corpus merge one two").output.hasSuffix("2 files added.\n"))
    #expect(try await runner.run("corpus minimize").output.hasSuffix("1 file removed.\n"))
    #expect(try runner.files(in: "Corpus/failures").map(runner.read) == [failure])
    #expect(runner.files(in: "Corpus/rules") == ["Corpus/rules/mine.swift"])
    #expect(
      try await runner.run("corpus stats --json").list("folders").map { $0["files"] as? Int } == [
        1, 1,
      ])
  }
}
