import DiffModel
import Foundation
import ScreenCheck

/// A scan in this process, of files that a test gives as text.
struct Scanned {
  let app: App
  let views: [String: ViewScan]
  let findings: [AppFinding]

  init(_ files: [String: String], conditions: BuildConditions = BuildConditions()) throws {
    let sources = files.sorted { $0.key < $1.key }.map { SourceFile(name: $0.key, text: $0.value) }
    let (app, scans) = try withDeepStack {
      let app = try App(try AppSource(sources, conditions: conditions), profile: .measured, seed: 1)
      return (app, app.views.map { ($0.name, app.scan($0)) })
    }
    self.app = app
    views = Dictionary(scans) { first, _ in first }
    findings = AppFinding.merging(scans.flatMap(\.1.observations))
  }

  init(_ source: String) throws { try self.init(["App.swift": source]) }

  /// Each finding but waste, as its severity, its hazard and what is at fault.
  var outline: [String] {
    findings.filter { !$0.problem.isWaste }.map { finding in
      let severity = finding.witness.isError ? "error" : "warning"
      return
        ([severity, finding.problem.kind.name, finding.problem.owner] + finding.properties.sorted())
        .joined(separator: " ")
    }
  }
}

/// The small app in `Tests/Fixtures/Greenhouse`, by each file's path in it.
func greenhouse() throws -> [String: String] {
  let folder = "Tests/Fixtures/Greenhouse"
  return Dictionary(
    uniqueKeysWithValues: try Checkout.scenarios(in: folder).map {
      (String($0.dropFirst(folder.count + 1)), try Checkout.text($0))
    })
}
