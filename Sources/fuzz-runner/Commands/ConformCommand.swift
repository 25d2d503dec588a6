import DiffModel
import Foundation
import Generators

extension Command {
  static let conform: Command = Command(
    name: "conform", operands: "[PATH…]",
    summary:
      "Run scenarios on a real engine, and compare its body runs and screens with the model's.",
    details: """
      The command is given a 'harness' program in place of {}. It must compile and run it, and print
      nothing else on standard output. With no PATH and no --count, the scenarios are those in Corpus.
      """,
    options: [
      Option("engine", "'COMMAND {}'", "The shell command that runs a program."),
      Option("profile", "NAME", "What to compare with (default: measured)."),
      Option("count", "N", "Also run this many generated scenarios."),
      Option("seed", "N", "Which ones (default: 1)."),
    ] + Harness.options + [
      Option("batch", "N", "Scenarios in one program (default: 50)."),
      Option("jobs", "N", "Programs to run at once (default: one a core)."),
      Option("timeout", "TIME", "What one command may take (default: 5m)."),
      Option("shrink", "N", "How many disagreements to shrink (default: 3). All are saved."),
      Option("out", "DIR", "Where to save them (default: Corpus/conformance)."),
      .json,
    ],
    example: "conform --engine 'swiftc {} -o {}.run && {}.run' --count 200"
  ) { arguments in
    let conformance = try Conformance(arguments)
    let (count, seed) = (try arguments.count("count", in: 1...1_000_000), try arguments.seed() ?? 1)
    var folder = DisagreementFolder(
      try arguments.text("out") ?? "Corpus/conformance", profile: conformance.profile)
    let shrinks = try arguments.count("shrink", in: 0...1_000_000) ?? 3
    let roots = arguments.operands.isEmpty && count == nil ? ["Corpus"] : arguments.operands
    let files = try (roots.isEmpty ? [] : Files.scenarios(in: roots)).compactMap {
      path -> (name: String, program: Program)? in
      let program = try Files.programWithWarnings(at: path)
      guard !program.scenario.namesUpdateLoop else {
        Console.note(
          "note: \(path) is left out, since what an engine does with an update loop is undefined")
        return nil
      }
      return try program.scenario.located { scenario in
        _ = try Simulation(program, profile: scenario.profiles[0], after: program.steps)
        return (name: path, program: try conformance.runnable(program))
      }
    }
    let interrupts = Platform.onInterrupt {
      Shell.endAll()
      exit(130)
    }
    defer { withExtendedLifetime(interrupts) {} }

    var stream = CaseStream(seed: seed)
    // A harness cannot tell when a `Task` has ended. And a real engine compares stored content by the
    // closures and wrappers inside its modifiers, which the model does not have.
    stream.excluded = [.tasks, .richContent]
    let total = files.count + (count ?? 0)
    var cases: [Conformance.Case] = []
    var number = -1
    while cases.count < total {
      let round = try (cases.count..<total).prefix(4 * conformance.batchSize * conformance.jobs).map
      { index in
        guard index >= files.count else { return files[index] }
        while true {
          number += 1
          // Effects that settle under one profile may not under another.
          let program = try stream.program(number)
          guard !program.scenario.namesUpdateLoop, let runnable = try? conformance.runnable(program)
          else { continue }
          return (name: "seed \(seed), case \(number)", program: runnable)
        }
      }
      let judged = try conformance.judge(round)
      folder.add(judged)
      cases += judged
      if cases.count < total {
        Console.note("\(cases.count.grouped) of \(total.grouped) scenarios")
      }
    }

    try folder.shrink(smallest: shrinks, by: conformance)
    let report = ConformReport(
      cases, disagreements: folder.departures, profile: conformance.profile)
    if arguments.has("json") { try Console.print(json: report) } else { Console.print(report.text) }
    return report.agreed == cases.count ? .success : .finding
  }
}

extension Conformance {
  fileprivate init(_ arguments: Arguments) throws {
    guard let command = try arguments.text("engine"), command.contains("{}") else {
      throw UsageError(
        "give --engine a command with {} where the program's path goes, as in 'swift {}'")
    }
    let trivial = try Program(
      reading: SourceFile(
        name: "trivial", text: "struct Screen: View { var body: some View { Text(\"a\") } }"))
    self.init(
      engine: ExternalEngine(
        command: command, harness: try Harness(arguments),
        seconds: try arguments.seconds("timeout") ?? 300,
        trivial: ProbedScenario(trivial, number: 0)),
      profile: try arguments.text("profile").map(Catalog.profile) ?? .measured,
      batchSize: try arguments.count("batch", in: 1...100_000) ?? 50,
      jobs: try arguments.count("jobs", in: 1...1024)
        ?? ProcessInfo.processInfo.activeProcessorCount)
  }
}
