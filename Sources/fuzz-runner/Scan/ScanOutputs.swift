import DiffModel
import Foundation
import ScreenCheck

/// What a scan is asked to make of its results.
struct ScanOutputs {
  enum Format: String, CaseIterable {
    case text, sarif, github, json
  }

  /// Where witnesses are saved. A long scan keeps its report and its progress there too.
  let folder: String?
  private let format: Format
  private let roots: [String]
  private let settings: ScanSettings
  private let showsAll: Bool
  private let runsEveryView: Bool
  private let isLong: Bool
  private let baseline: Baseline?
  private let newBaseline: String?
  private let page: String?
  private let patch: String?

  init(_ arguments: Arguments, _ settings: ScanSettings) throws {
    let name = try arguments.text("format") ?? (arguments.has("json") ? "json" : "text")
    guard let format = Format(rawValue: name.lowercased()) else {
      throw UsageError("--format needs text, sarif, github or json, not '\(name)'")
    }
    guard format == .json || !arguments.has("json") else {
      throw UsageError("give --json or --format, not both")
    }
    self.format = format
    self.settings = settings
    roots = arguments.operands
    showsAll = arguments.has("all")
    runsEveryView = !arguments.has("view")
    isLong = arguments.has("duration")
    folder = try arguments.text("out") ?? (isLong ? "scan-findings" : nil)
    newBaseline = try arguments.text("write-baseline")
    page = try arguments.text("html")
    patch = try arguments.text("patch")
    guard newBaseline == nil || !arguments.has("baseline") else {
      throw UsageError("give --baseline or --write-baseline, not both")
    }
    baseline = try arguments.text("baseline").map(Baseline.init(at:))
    for output in [newBaseline, page, patch].compactMap({ $0 })
    where settings.paths.contains(where: { Files.areSame($0, output) }) {
      throw UsageError("'\(output)' is one of the app's files, and 'scan' never writes to those")
    }
  }

  var needsWitnesses: Bool { folder != nil || page != nil }

  /// Saves the witnesses, and for a long scan the report so far.
  @discardableResult
  func save(_ results: ScanSession.Results, of session: ScanSession) throws -> (
    report: ScanReport, triage: Triage
  ) {
    let triage = Triage(
      results.findings, suppressions: session.survey.suppressions, baseline: baseline,
      acceptsAll: newBaseline != nil,
      names: settings.paths.map { AppFiles.name(of: $0, under: roots) },
      isWhole: runsEveryView && !session.schedule.scans.contains { $0 == nil })
    var witnesses = folder.map(FindingFolder.init)
    let entries = triage.new.map { finding, completion in
      let words = [finding.problem.owner, finding.problem.kind.name] + finding.problem.path
      let saved = completion.witness.flatMap { source in witnesses?.save(named: words) { source } }
      return ScanReport.Entry(
        finding, fix: completion.fix?.summary, saved: saved, paths: settings.paths)
    }
    let report = ScanReport(
      settings, session.survey, results, findings: entries, triage: triage, seconds: session.elapsed
    )
    if isLong, let folder {
      Console.attempt {
        try Files.write(try JSON.text(of: report), to: Files.join(folder, "report.json"))
      }
    }
    return (report, triage)
  }

  /// Prints the report, and writes each file that was asked for.
  func finish(_ results: ScanSession.Results, of session: ScanSession) throws -> ScanReport {
    let (report, triage) = try save(results, of: session)
    for (finding, completion) in triage.new
    where folder != nil && completion.witness == nil && !results.isInterrupted {
      let words = [finding.problem.owner, finding.problem.kind.name] + finding.problem.path
      Console.warning(
        "the witness of \(words.joined(separator: " ")) needs the app, so it is not saved")
    }
    func portable(_ path: String) -> String { AppFiles.portablePath(of: path, under: roots) }
    switch format {
    case .text: Console.print(report.text(showingAll: showsAll))
    case .json: try Console.print(json: report)
    case .sarif: try Console.print(json: SarifLog(report, path: portable))
    case .github: Console.print(report.annotations(path: portable))
    }
    if let newBaseline {
      guard !results.isInterrupted else {
        throw UsageError("the scan was interrupted, so '\(newBaseline)' is not written")
      }
      Console.attempt {
        try Files.write(try JSON.text(of: triage.current), through: newBaseline)
        Console.note(
          "Wrote \(triage.current.findings.count.counting("finding")) to \(newBaseline).")
      }
    }
    if let page {
      Console.attempt {
        try Files.write(
          try Page.html(of: report, witnesses: triage.new.map(\.completion.witness)), through: page)
        Console.note("Wrote \(page).")
      }
    }
    if let path = patch {
      Console.attempt {
        let patch = try Patch(triage.new, paths: settings.paths, roots: roots)
        try Files.write(patch.text, through: path)
        for omission in patch.omissions {
          Console.warning("the patch leaves out \(omission.printable)")
        }
        Console.note(
          "Wrote fixes for \(patch.fixed) of \(report.errors.counting("error")) to \(path).")
      }
    }
    return report
  }
}
