import DiffModel
import Foundation
import Generators

extension Command {
  static let conform: Command = Command(
    name: "conform", operands: "[PATH…]",
    summary:
      "Run scenarios on a real engine, and compare its body runs and screens with the model's.",
    details: """
      The command is given a 'harness' program in place of {}. It must compile and run it. With no
      PATH, --count or --duration, the scenarios are those in Corpus.

      A FEATURE is a piece of API, as in AnyView, @AppStorage or .onReceive, or one of these:
      \(Feature.all.map { "  " + $0.name }.joined(separator: "\n"))
      """,
    options: [
      Option("engine", "'COMMAND {}'", "The shell command that runs a program."),
      Option("profile", "NAME", "What to compare with (default: measured)."),
      Option("compare", "all|screens", "Whether body runs count too (default: all)."),
      Option("without", "FEATURE", "Leave out what the engine lacks. May be repeated."),
      Option("known", "FILE", "Differences to accept, one on each line."),
      Option("duration", "TIME", "Go on generating scenarios for this long."),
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
    let count = try arguments.count("count", in: 1...1_000_000)
    let seconds = try arguments.seconds("duration")
    guard count == nil || seconds == nil else {
      throw UsageError("give --count or --duration, not both")
    }
    let generates = count != nil || seconds != nil
    let roots = arguments.operands.isEmpty && !generates ? ["Corpus"] : arguments.operands
    var supply = try ScenarioSupply(
      paths: roots.isEmpty ? [] : try Files.scenarios(in: roots),
      generating: seconds == nil ? count ?? 0 : .max, seed: try arguments.seed() ?? 1,
      for: conformance)
    var folder = DisagreementFolder(
      try arguments.text("out") ?? "Corpus/conformance", profile: conformance.profile,
      shrinks: try arguments.count("shrink", in: 0...1_000_000) ?? 3)
    let interrupts = Platform.onInterrupt {
      Shell.endAll()
      exit(130)
    }
    defer { withExtendedLifetime(interrupts) {} }

    var report = try conformance.survey(&supply, for: seconds, saving: &folder)
    try folder.shrink(by: conformance)
    report.disagreements = folder.departures
    if arguments.has("json") { try Console.print(json: report) } else { Console.print(report.text) }
    return report.isClean ? .success : .finding
  }
}

extension Conformance {
  /// The best fit is worked out from this many scenarios at most, so that a long run does not fill the memory.
  private static let mostFitted: Int = 5_000

  /// Tries scenarios until they run out, or until the time is up and every file has been tried.
  fileprivate func survey(
    _ supply: inout ScenarioSupply, for seconds: Double?, saving folder: inout DisagreementFolder
  ) throws -> ConformReport {
    let deadline = seconds.map { ContinuousClock.now + .seconds($0) }
    let size = batchSize * jobs * (deadline == nil ? 4 : 1)
    var (report, fitted): (ConformReport, [Case]) = (ConformReport(self), [])
    while case let round = try supply.next(size), !round.isEmpty {
      if report.scenarios > 0 { Console.note("\(report.scenarios.grouped) scenarios so far") }
      let cases = try judge(round)
      let entries = cases.map { known.entry(for: $0, under: profile) }
      for (example, entry) in zip(cases, entries) { report.count(example, coveredBy: entry) }
      folder.add(zip(cases, entries).filter { $1 == nil }.map(\.0))
      fitted += cases.prefix(Self.mostFitted - fitted.count)
      guard let deadline, supply.fileCount == 0 else { continue }
      // An engine that gets through nothing will not do better by the morning.
      if ContinuousClock.now >= deadline || report.failures.count == report.scenarios { break }
    }
    (report.leftOut, report.fit) = (supply.leftOut, Fit(fitted, asked: profile, in: scope))
    return report
  }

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
    if let word = try arguments.text("compare") {
      guard let scope = Disagreement.Scope(rawValue: word) else {
        throw UsageError("--compare needs 'all' or 'screens', not '\(word)'")
      }
      self.scope = scope
    }
    missing = try arguments.all("without").map(Feature.init(named:))
    if let path = try arguments.text("known") { known = try KnownDifferences(reading: path) }
  }
}
