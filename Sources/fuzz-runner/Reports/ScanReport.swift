import DiffModel
import Foundation
import ScreenCheck

/// What `scan` found, and what it did not look at, as JSON and as text.
struct ScanReport: Encodable {
  struct View: Encodable {
    let name: String
    let path: String
    let line: Int
    let status: ViewScan.Status
    let steps: Int
    /// Its first hole or why it was skipped, with the place.
    @Nullable var reason: String?
  }

  struct Entry: Encodable {
    let path: String
    let line: Int
    let column: Int
    let severity: String
    let hazard: String
    let message: String
    let type: String
    let properties: [String]
    let views: [String]
    let assumptions: [String]
    let steps: [String]
    @Nullable var onScreen: String?
    @Nullable var shouldBe: String?
    /// For waste, how many views and primitives the last step built for nothing.
    @Nullable var wasted: Int?
    @Nullable var fix: String?
    @Nullable var saved: String?
  }

  /// How much waste the text shows, unless it is asked for all.
  private static let shownWaste: Int = 10

  let errors: Int
  let warnings: Int
  let files: Int
  let seconds: Double
  let platform: BuildConditions.Platform
  let profile: String
  let unread: [Survey.Unread]
  let views: [View]
  let findings: [Entry]
  let interrupted: Bool
  /// How many findings are left out for a comment, and how many for the baseline.
  let suppressed: Int
  let accepted: Int
  /// The entries of the baseline that no longer apply.
  let obsolete: [Baseline.Entry]

  init(
    _ settings: ScanSettings, _ survey: Survey, _ results: ScanSession.Results,
    findings new: [Entry], triage: Triage,
    seconds: Double
  ) {
    let findings = new + triage.unusedSuppressions.map { Entry(unused: $0, paths: settings.paths) }
    interrupted = results.isInterrupted
    suppressed = triage.suppressed
    accepted = triage.accepted
    obsolete = triage.obsolete
    errors = findings.count { $0.severity == "error" }
    warnings = findings.count - errors
    files = settings.paths.count
    self.seconds = seconds
    platform = survey.platform
    profile = settings.profile
    unread = survey.unread
    self.findings = findings
    views = results.views.filter(\.0.isListed).map { view, scan in
      let place = scan.place.flatMap {
        $0.line > 0 && $0.file >= 0 ? " (\(settings.paths[$0.file]):\($0.line))" : nil
      }
      return View(
        name: view.name, path: settings.paths[view.position.file], line: view.position.line,
        status: scan.status,
        steps: scan.steps, reason: scan.reason.map { $0 + (place ?? "") })
    }
  }

  func text(showingAll: Bool) -> String {
    let waste = findings.filter { $0.wasted != nil }
    let hidden = showingAll ? 0 : max(0, waste.count - Self.shownWaste)
    var sections = (findings.filter { $0.wasted == nil } + waste.dropLast(hidden)).map(\.text)
    if hidden > 0 {
      sections.append(
        "\(hidden.counting("smaller warning")) about waste left out; --all shows them.")
    }
    let notes =
      unread.prefix(showingAll ? .max : 5).map {
        "\($0.path):\($0.line):\($0.column): note: not read: \($0.message)"
      }
      + views.filter { showingAll && $0.status != .whole }.map { view in
        "\(view.path):\(view.line):1: note: \(view.name) \(view.status == .skipped ? "was skipped" : "has a hole"): \(view.reason ?? "")"
      }
    if !obsolete.isEmpty {
      sections.append(obsoleteNotes.map { "note: \($0)" }.joined(separator: "\n"))
    }
    if !notes.isEmpty { sections.append(notes.map(\.printable).joined(separator: "\n")) }
    return (sections + [summary(showingAll: showingAll)]).joined(separator: "\n\n")
  }

  var obsoleteNotes: [String] {
    obsolete.map {
      "this entry of the baseline no longer applies: \($0.file): \($0.message) [\($0.hazard)]"
        .printable
    }
  }

  /// Three lines: what was found, and what was not looked at.
  func summary(showingAll: Bool, isStyled: Bool = true) -> String {
    func count(_ status: ViewScan.Status) -> Int { views.count { $0.status == status } }
    let counts = "\(errors.counting("error")), \(warnings.counting("warning"))"
    let others = [(accepted, "accepted by the baseline"), (suppressed, "suppressed")].filter {
      $0.0 > 0
    }.map { "; \($0) \($1)" }
    let isPartial = count(.whole) < views.count || unread.count > 5
    return """
      \(interrupted ? "Interrupted with " : "")\(isStyled ? Console.styled(counts, errors > 0 ? .red : .green) : counts)\(others.joined()) (\(platform), \(profile), \(views.map(\.steps).reduce(0, +).grouped) steps tried)
      \(files.counting("file")), \(Set(unread.map(\.path)).count) not read in full
      \(views.count.counting("view")): \(count(.whole)) ran whole, \(count(.holes)) ran with holes, \(count(.skipped)) skipped\
      \(isPartial && !showingAll ? "; --all says where and why" : "")
      """
  }
}

extension ScanReport.Entry {
  init(_ finding: AppFinding, fix: String?, saved: String?, paths: [String]) {
    let (problem, witness) = (finding.problem, finding.witness)
    self.init(
      path: paths[problem.position.file], line: problem.position.line,
      column: problem.position.column,
      severity: witness.isError ? "error" : "warning", hazard: problem.kind.name,
      message: finding.message,
      type: problem.owner, properties: finding.properties, views: finding.views,
      assumptions: witness.assumptions,
      steps: witness.steps, onScreen: witness.onScreen, shouldBe: witness.shouldBe,
      wasted: problem.isWaste ? witness.cost : nil, fix: fix, saved: saved)
  }

  fileprivate init(unused suppression: Suppression, paths: [String]) {
    self.init(
      path: paths[suppression.file], line: suppression.line, column: suppression.column,
      severity: "warning",
      hazard: "unused-suppression", message: suppression.complaint, type: "", properties: [],
      views: [], assumptions: [],
      steps: [], onScreen: nil, shouldBe: nil, wasted: nil, fix: nil, saved: nil)
  }

  /// The message, and a line for each of the rows.
  var paragraph: String {
    ([message] + rows.compactMap { name, value in value.map { "\(name): \($0)" } }).map(\.printable)
      .joined(separator: "\n")
  }

  fileprivate var text: String {
    FindingText.text(
      "\(path):\(line):\(column)", severity: severity, message: message, hazard: hazard, rows: rows)
  }

  private var rows: [(String, String?)] {
    var rows: [(String, String?)] = [
      ("left out", properties.count > 3 ? properties.joined(separator: ", ") : nil),
      (
        "views",
        views.count > 3 || (views.count > 1 && !message.contains(" go stale"))
          ? views.joined(separator: ", ") : nil
      ),
    ]
    rows += steps.map { ("step", $0) }
    rows += [("on screen", onScreen.map(Self.clipped)), ("should be", shouldBe.map(Self.clipped))]
    rows += assumptions.map { ("assuming", $0) }
    rows += [("wasted", wasted.map { $0.counting("operation") }), ("fix", fix), ("saved", saved)]
    return rows
  }

  private static func clipped(_ text: String) -> String {
    text.count > 240 ? text.prefix(240) + "…" : text
  }
}
