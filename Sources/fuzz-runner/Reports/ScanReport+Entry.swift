import DiffModel
import ScreenCheck

extension ScanReport {
  /// One error, warning or lead.
  struct Entry: Encodable {
    let path: String
    let line: Int
    let column: Int
    private(set) var severity: String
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
    /// For waste, whether its step comes again and again, and whether there is more with more rows.
    var isFrequent: Bool = false
    var growsWithAList: Bool = false
    @Nullable var fix: String?
    @Nullable var advice: String?
    @Nullable var saved: String?
  }
}

extension ScanReport.Entry {
  init(_ finding: Finding<AppRoute>, remedy: AppRemedy?, saved: String?, paths: [String]) {
    let problem = finding.problem
    self.init(
      path: paths[problem.position.file], line: problem.position.line,
      column: problem.position.column,
      severity: finding.isError ? "error" : "warning", hazard: problem.kind.name,
      message: finding.message,
      type: problem.owner, properties: finding.properties, views: finding.views,
      assumptions: finding.assumptions, steps: finding.steps, onScreen: finding.difference?.shown,
      shouldBe: finding.difference?.expected, wasted: problem.isWaste ? finding.waste.work : nil,
      isFrequent: finding.waste.isFrequent, growsWithAList: finding.waste.growsWithAList,
      fix: remedy?.fix, advice: remedy?.advice, saved: saved)
  }

  init(lead: Finding<AppRoute>, paths: [String]) {
    self.init(lead, remedy: nil, saved: nil, paths: paths)
    severity = "lead"
  }

  init(unused suppression: Suppression, paths: [String]) {
    self.init(
      "unused-suppression", saying: suppression.complaint, at: paths[suppression.file],
      line: suppression.line, column: suppression.column)
  }

  init(_ gap: Gap, paths: [String]) {
    self.init(
      gap.kind.rawValue, saying: gap.message, about: gap.view, at: paths[gap.file], line: gap.line,
      column: gap.column)
  }

  /// A warning that has no steps.
  private init(
    _ hazard: String, saying message: String, about type: String = "", at path: String, line: Int,
    column: Int
  ) {
    self.init(
      path: path, line: line, column: column, severity: "warning", hazard: hazard, message: message,
      type: type, properties: [], views: [], assumptions: [], steps: [], onScreen: nil,
      shouldBe: nil, wasted: nil, fix: nil, advice: nil, saved: nil)
  }

  var isGap: Bool { Gap.Kind(rawValue: hazard) != nil }

  /// The message, and a line for each of the rows.
  var paragraph: String {
    ([message] + rows.compactMap { name, value in value.map { "\(name): \($0)" } }).map(\.printable)
      .joined(separator: "\n")
  }

  var text: String {
    FindingText.text(
      "\(path):\(line):\(column)", severity: severity, message: message, hazard: hazard, rows: rows)
  }

  private var rows: [(String, String?)] {
    var rows: [(String, String?)] = [
      ("left out", properties.count > 3 ? properties.joined(separator: ", ") : nil),
      ("views", views.count > 1 ? views.joined(separator: ", ") : nil),
    ]
    rows += steps.map { ("step", $0) }
    if steps.isEmpty, !views.isEmpty { rows.append(("step", "none: the first render shows it")) }
    rows += [("on screen", onScreen.map(Self.clipped)), ("should be", shouldBe.map(Self.clipped))]
    rows += assumptions.map { ("assuming", $0) }
    rows += [
      ("wasted", wasted.map { $0.counting("operation") }), ("fix", fix), ("advice", advice),
      ("saved", saved),
    ]
    return rows
  }

  private static func clipped(_ text: String) -> String {
    text.count > 240 ? text.prefix(240) + "…" : text
  }
}
