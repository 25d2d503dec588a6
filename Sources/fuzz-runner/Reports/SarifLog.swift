import DiffModel
import Foundation
import ScreenCheck

/// A scan's report in SARIF 2.1.0. The names of the properties are that format's.
struct SarifLog: Encodable {
  private struct Message: Encodable {
    let text: String

    /// A viewer would take `[a](b)` in an app's text for a link.
    init(_ text: String) { self.text = text.replacingOccurrences(of: "](", with: "] (") }
  }

  private struct Location: Encodable {
    struct Physical: Encodable {
      let artifactLocation: [String: String]
      let region: [String: Int]
    }

    let physicalLocation: Physical

    init(_ path: String, line: Int, column: Int) {
      let plain = CharacterSet(
        charactersIn: "-._~/0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
      physicalLocation = Physical(
        artifactLocation: ["uri": path.addingPercentEncoding(withAllowedCharacters: plain) ?? ""],
        region: ["startLine": max(1, line), "startColumn": max(1, column)])
    }
  }

  /// A finding, or with no rule a notification.
  private struct Result: Encodable {
    var ruleId: String?
    let level: String
    let message: Message
    var locations: [Location] = []
  }

  private struct Rule: Encodable {
    let id: String
    let shortDescription: Message
  }

  private struct Driver: Encodable {
    let name: String
    let version: String
    let rules: [Rule]
  }

  private struct Invocation: Encodable {
    let executionSuccessful: Bool
    let toolExecutionNotifications: [Result]
  }

  private struct Run: Encodable {
    let tool: [String: Driver]
    let columnKind: String = "unicodeCodePoints"
    let invocations: [Invocation]
    let results: [Result]
  }

  private enum CodingKeys: String, CodingKey {
    case schema = "$schema"
    case version, runs
  }

  private let schema: String =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
  private let version: String = "2.1.0"
  private let runs: [Run]

  /// - Parameter path: Gives a file's path from the top of the repository.
  init(_ report: ScanReport, path: (String) -> String) {
    let rules = report.findings.map(\.hazard).uniqued.sorted().map {
      Rule(
        id: $0,
        shortDescription: Message(
          Problem.Kind(named: $0)?.lesson ?? Gap.Kind(rawValue: $0)?.lesson
            ?? "A comment suppresses no finding")
      )
    }
    let results = report.findings.map {
      Result(
        ruleId: $0.hazard, level: $0.severity, message: Message($0.paragraph),
        locations: [Location(path($0.path), line: $0.line, column: $0.column)])
    }
    // What was not looked at goes with the results, as it does in the text.
    var notes = report.unread.map {
      Result(
        level: "warning", message: Message("not read: \($0.message)"),
        locations: [Location(path($0.path), line: $0.line, column: $0.column)])
    }
    notes += (report.obsoleteNotes + [report.summary(showingAll: true, isStyled: false)]).map {
      Result(level: "note", message: Message($0))
    }
    runs = [
      Run(
        tool: ["driver": Driver(name: "fuzz-runner", version: Release.version, rules: rules)],
        invocations: [
          Invocation(executionSuccessful: !report.interrupted, toolExecutionNotifications: notes)
        ], results: results)
    ]
  }
}
