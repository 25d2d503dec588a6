import DiffModel
import Foundation
import Generators
import ScreenCheck

extension Command {
  static let check: Command = Command(
    name: "check", operands: "FILE…",
    summary: "Fuzz the steps of your own screen: can it go stale, and where does it waste work?",
    details: """
      Staleness is an error, and exits 1. Waste and lost state are warnings. Each fix that is
      offered has been tried on the model. A FILE may be a folder, and needs no steps.
      """,
    options: [
      Option(
        "taps-only", nil, "Do only what a user can: tap, and set toggles, fields and sliders."),
      Option("profile", "NAME", "Try only this one (default: all but eager). May be repeated."),
      Option("max-waste", "N", "Make it an error for one step to waste more runs than this."),
      Option(
        "max-complexity", "N",
        "Make it an error for a body to be more complex (default: a warning over 10)."),
      Option("cases", "N", "Steps to try under each profile (default: more for a larger file)."),
      Option("seed", "N", "Which random steps to try (default: 1)."),
      Option("out", "DIR", "Save each finding there, as a scenario that replays."),
      .json,
    ],
    example: "check Corpus/hazards/partial-model-equality.swift --out findings"
  ) { arguments in
    let paths = try Files.scenarios(in: arguments.operands)
    let limits = CheckReport.Budgets(
      waste: try arguments.count("max-waste", in: 0...1_000_000_000),
      complexity: try arguments.count("max-complexity", in: 0...1_000_000_000))
    var options = Review.Options()
    options.profiles = try arguments.profiles() ?? options.profiles
    options.seed = try arguments.seed() ?? options.seed
    options.isTapsOnly = arguments.has("taps-only")
    options.budget = try arguments.count("cases")
    options.maxComplexity = limits.complexity ?? options.maxComplexity
    var folder = try arguments.text("out").map(FindingFolder.init)

    var report = CheckReport()
    for path in paths {
      do {
        let program = try screen(at: path)

        let review = try program.scenario.located { try Review.run(on: $0, options: options) }

        let stem = URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent
        var file = CheckReport.File(
          path, review, warnings: program.warnings, budgets: limits)
        for (index, finding) in review.findings.enumerated()
        where finding.problem.kind != .complexBody {
          file.findings[index].saved = folder?.save(
            named: [stem, finding.problem.kind.name] + finding.problem.path
          ) {
            try review.witness(of: finding).source
          }
        }
        report.add(file)
        if !arguments.has("json") { Console.print(file.text, terminator: "") }
        guard review.stepsTried > 0 || file.findings.contains(where: { $0.severity == "error" })
        else {
          throw UsageError(
            "\(path) was not checked: it has nothing that a step could tap or change")
        }
      } catch let error as NotAScreen {
        Console.report(error.cause)
        Console.note(
          "note: 'check' takes a whole screen in one file; for a part of an app, 'scan' the app's folder"
        )
        report.refused.append("\(error.cause)")
      } catch {
        Console.report(error)
        report.refused.append("\(error)")
      }
    }
    if arguments.has("json") {
      try Console.print(json: report)
    } else {
      Console.print(report.summary)
    }
    return !report.refused.isEmpty
      ? .badInput : report.errors > 0 ? .finding : .success
  }

  private static func screen(at path: String) throws -> Program {
    do {
      return try Files.programWithWarnings(at: path)
    } catch let error as ScenarioError {
      throw NotAScreen(cause: error)
    }
  }

  private struct NotAScreen: Error {
    let cause: ScenarioError
  }
}
