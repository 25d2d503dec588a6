import DiffModel
import Generators
import ScreenCheck

/// What `check` found, as JSON and as text.
struct CheckReport: Encodable {
  /// The limits that turn a warning into an error.
  struct Budgets {
    var waste: Int?
    var complexity: Int?
  }

  struct Entry: Encodable {
    struct Change: Encodable {
      let summary: String
      let runsBefore: Int
      let runsAfter: Int
      let comparisonsBefore: Int
      let comparisonsAfter: Int
      let source: String
    }

    let line: Int
    let column: Int
    let severity: String
    let hazard: String
    let view: String
    let message: String
    let properties: [String]
    let views: [String]
    let assumptions: [String]
    let profiles: [String]
    let steps: [String]
    let onScreen: String?
    let shouldBe: String?
    let wastedRuns: Int
    let fix: Change?
    let advice: String?
    let rejectedFixes: [String]
    var saved: String?
  }

  struct Equality: Encodable {
    struct Property: Encodable {
      let path: String
      let compared: Bool
      let drawn: Bool
      let structure: Bool
      let action: Bool
      let safeToLeaveOut: Bool
    }

    let type: String
    let line: Int
    let properties: [Property]
  }

  /// A place that is passed over, so that nothing is known of what it does.
  struct Gap: Encodable {
    let line: Int
    let column: Int
    let message: String
  }

  struct File: Encodable {
    let path: String
    var findings: [Entry]
    let equalities: [Equality]
    let stepsTried: Int
    let stepsSetAside: Int
    let stepsTooCostly: Int
    let notUnderstood: [Gap]
  }

  private(set) var files: [File] = []
  private(set) var errors: Int = 0
  private(set) var warnings: Int = 0
  var refused: [String] = []

  mutating func add(_ file: File) {
    files.append(file)
    errors += file.findings.count { $0.severity == "error" }
    warnings += file.findings.count { $0.severity == "warning" }
  }

  var summary: String {
    func total(_ count: (File) -> Int) -> Int { files.map(count).reduce(0, +) }
    let failed = total { $0.stepsSetAside - $0.stepsTooCostly }
    let tooCostly = total(\.stepsTooCostly)
    let gaps = total(\.notUnderstood.count)
    var notes = ["\(total(\.stepsTried).counting("step")) tried"]
    if failed > 0 { notes.append("\(failed.grouped) made the program fail, and were set aside") }
    if tooCostly > 0 { notes.append("\(tooCostly.grouped) were too costly to finish") }
    if gaps > 0 { notes.append("\(gaps.counting("place")) not understood") }
    let counts = "\(errors.counting("error")), \(warnings.counting("warning"))"
    let refusals = refused.isEmpty ? "" : ", \(refused.count.counting("file")) refused"
    return Console.styled(counts + refusals, errors > 0 || !refused.isEmpty ? .red : .green)
      + " (\(notes.joined(separator: "; ")))"
  }
}

extension CheckReport.File {
  init(_ path: String, _ review: Review, warnings: [Diagnostic], budgets: CheckReport.Budgets) {
    let equalities = review.tables.map { table in
      let properties = table.rows.map { row in
        CheckReport.Equality.Property(
          path: row.path, compared: row.isCompared, drawn: row.influence.contains(.content),
          structure: row.influence.contains(.structure), action: row.influence.contains(.action),
          safeToLeaveOut: row.influence.isEmpty)
      }
      return CheckReport.Equality(
        type: table.type, line: Int(table.origin.line), properties: properties)
    }
    self.init(
      path: path,
      findings: review.findings.map { CheckReport.Entry($0, of: review, budgets: budgets) },
      equalities: equalities, stepsTried: review.stepsTried, stepsSetAside: review.stepsSetAside,
      stepsTooCostly: review.stepsTooCostly,
      notUnderstood: warnings.filter { $0.kind == .gap }.map {
        CheckReport.Gap(
          line: Int($0.origin.line), column: Int($0.origin.column), message: $0.message)
      })
  }

  var text: String {
    (findings.map { $0.text(in: path) } + equalities.map { $0.text(in: path) }).map { $0 + "\n\n" }
      .joined()
  }
}

extension CheckReport.Entry {
  fileprivate init(_ finding: Finding<ScreenRoute>, of review: Review, budgets: CheckReport.Budgets)
  {
    let problem = finding.problem
    let (waste, remedy) = (finding.waste, review.remedy(for: finding))
    let broken = budgets.waste.flatMap { waste.runs > 0 && waste.runsInAll > $0 ? $0 : nil }
    let isError =
      finding.isError || broken != nil
      || (problem.kind == .complexBody && budgets.complexity != nil)
    let excess = broken.map {
      "; one step wastes \(waste.runsInAll.counting("run")), over the budget of \($0)"
    }
    self.init(
      line: problem.position.line, column: problem.position.column,
      severity: isError ? "error" : "warning",
      hazard: problem.kind.name, view: problem.view, message: finding.message + (excess ?? ""),
      properties: finding.paths, views: finding.views, assumptions: finding.assumptions,
      profiles: Profile.named.map(\.name).filter(finding.profiles.contains),
      steps: finding.steps,
      onScreen: finding.difference?.shown, shouldBe: finding.difference?.expected,
      wastedRuns: waste.runs,
      fix: remedy.fix.map { fix in
        Change(
          summary: fix.summary, runsBefore: fix.before.runs, runsAfter: fix.after.runs,
          comparisonsBefore: fix.before.comparisons, comparisonsAfter: fix.after.comparisons,
          source: review.scenario(with: fix).source)
      },
      advice: remedy.advice,
      rejectedFixes: remedy.rejected)
  }

  fileprivate func text(in path: String) -> String {
    var rows: [(String, String?)] = [
      ("under", hazard == "complex-body" ? nil : profiles.joined(separator: ", "))
    ]
    if properties.count > 3 { rows.append(("left out", properties.joined(separator: ", "))) }
    rows += steps.map { ("step", $0) }
    rows += [
      ("on screen", onScreen), ("should be", shouldBe),
      ("wasted", wastedRuns == 0 ? nil : wastedRuns.counting("run")),
    ]
    rows += assumptions.map { ("assuming", $0) } + rejectedFixes.map { ("do not", $0) }
    if let fix {
      let cost =
        "runs \(fix.runsBefore) -> \(fix.runsAfter), comparisons \(fix.comparisonsBefore) -> \(fix.comparisonsAfter)"
      rows += [("fix", fix.summary), ("with it", steps.isEmpty ? "first render: \(cost)" : cost)]
    }
    rows += [("advice", advice), ("saved", saved)]
    return FindingText.text(
      "\(path):\(line):\(column)", severity: severity, message: message, hazard: hazard, rows: rows)
  }
}

extension CheckReport.Equality {
  fileprivate func text(in path: String) -> String {
    let rows = properties.map { property in
      let uses = [
        (property.drawn, "is drawn"), (property.structure, "decides structure"),
        (property.action, "feeds an action"),
      ]
      let use = uses.filter(\.0).map(\.1).joined(separator: ", ")
      return [
        property.path, property.compared ? "yes" : "no",
        property.safeToLeaveOut ? "safe to leave out" : use,
      ]
    }
    return "\(type)'s == (\(path):\(line))\n"
      + Table([["property", "compared", "use"]] + rows).text(indent: "  ")
  }
}
