import DiffModel
import Foundation
import ScreenCheck

extension Command {
  static let scan: Command = Command(
    name: "scan", operands: "PATH…",
    summary:
      "Fuzz every view of an app's source, as it is: what can go stale, lose state or waste work?",
    details: """
      It needs no build and no edits. Staleness that the app's own code brings about is an error, and
      exits 1. What rests on an assumption is a warning, as are lost state and waste.
      """,
    options: [
      Option("exclude", "GLOB", "Leave out the files or folders that match. May be repeated."),
      Option("view", "NAME", "Run only this view. May be repeated."),
      Option("platform", "NAME", "Answer #if for ios or macos (default: by the imports)."),
      Option("D", "FLAG", "Take a flag as set in #if. May be repeated."),
      Option("profile", "NAME", "Whose rules to use (default: measured)."),
      Option("seed", "N", "Which values to generate (default: 1)."),
      Option("jobs", "N", "Worker processes (default: one a core)."),
      Option("all", nil, "Show all the waste, and each view that has a hole or was skipped."),
      Option("out", "DIR", "Save each finding's witness there, as a scenario that replays."),
      .json,
    ],
    example: "scan MyApp --exclude Generated --out findings"
  ) { arguments in
    let start = ContinuousClock.now
    let settings = ScanSettings(
      paths: try AppFiles.list(arguments.operands, excluding: arguments.each("exclude")),
      platform: try arguments.text("platform").map(platform), flags: arguments.all("D"),
      profile: try Catalog.profile(try arguments.text("profile") ?? Profile.measured.name).name,
      seed: try arguments.seed() ?? 1)
    var folder = try arguments.text("out").map(FindingFolder.init)
    let jobs =
      try arguments.count("jobs", in: 1...256) ?? ProcessInfo.processInfo.activeProcessorCount
    let scanner = try AppScanner(settings, jobs: jobs)

    let views = try choose(scanner.survey.views, named: arguments.all("view"))
    let scans = try scanner.scan(views)
    let findings = AppFinding.merging(scans.flatMap(\.observations))
    let completions = try scanner.complete(findings, savesWitnesses: folder != nil)
    let entries = zip(findings, completions).map { finding, completion in
      let words = [finding.problem.owner, finding.problem.kind.name] + finding.problem.path
      if folder != nil, completion.witness == nil {
        Console.warning(
          "the witness of \(words.joined(separator: " ")) needs the app, so it is not saved")
      }
      let saved = completion.witness.flatMap { source in folder?.save(named: words) { source } }
      return ScanReport.Entry(finding, fix: completion.fix, saved: saved, paths: settings.paths)
    }
    let report = ScanReport(
      settings, scanner.survey, views: Array(zip(views, scans)), findings: entries,
      seconds: (ContinuousClock.now - start) / .seconds(1))
    if arguments.has("json") {
      try Console.print(json: report)
    } else {
      Console.print(report.text(showingAll: arguments.has("all")))
    }
    guard report.views.contains(where: { $0.status != .skipped }) else {
      throw UsageError(
        report.views.isEmpty ? "there is no view in these files" : "no view could be run")
    }
    return folder?.hasFailed == true ? .badInput : report.errors > 0 ? .finding : .success
  }

  private static func platform(_ name: String) throws -> BuildConditions.Platform {
    guard let platform = BuildConditions.Platform(rawValue: name.lowercased()) else {
      throw UsageError("--platform needs ios or macos, not '\(name)'")
    }
    return platform
  }

  private static func choose(_ views: [Survey.View], named names: [String]) throws -> [Survey.View]
  {
    func matches(_ view: Survey.View, _ name: String) -> Bool {
      view.name == name || view.name.hasSuffix("." + name)
    }
    for name in names where !views.contains(where: { matches($0, name) }) {
      throw UsageError(
        "there is no view named '\(name)'\(Spelling.hint(for: name, in: views.map(\.name)))")
    }
    return views.filter { view in names.isEmpty || names.contains { matches(view, $0) } }
  }
}
