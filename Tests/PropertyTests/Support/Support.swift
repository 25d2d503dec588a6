import DiffModel
import Foundation
import Generators
import ScreenCheck

enum Checkout {
  static let root: String = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..")
    .standardized.path

  static func path(_ relative: String) -> String { "\(root)/\(relative)" }

  static func text(_ relative: String) throws -> String {
    try String(contentsOfFile: path(relative), encoding: .utf8)
  }

  /// Relative paths, so that a test case is named by its file.
  static func scenarios(in folder: String) -> [String] {
    let names = (try? FileManager.default.subpathsOfDirectory(atPath: path(folder))) ?? []
    return names.filter { $0.hasSuffix(".swift") }.sorted().map { "\(folder)/\($0)" }
  }
}

/// The unmet expectations of a scenario, as `replay` would word them.
func failures(_ source: String, fault: Fault? = nil) throws -> [String] {
  try withDeepStack {
    try Replay(
      try Program(reading: SourceFile(name: "test.swift", text: source)), invariants: Invariant.all,
      fault: fault
    )
    .failures
  }
}

/// Why a scenario is refused, when it is read or run; nil if it is not.
func refusal(_ source: String) -> ScenarioError? {
  do {
    _ = try failures(source)
    return nil
  } catch {
    return error as? ScenarioError
  }
}

/// A scenario of one view.
func screen(_ body: String, members: String = "", after: String = "") -> String {
  "struct Screen: View {\n\(members)\nvar body: some View { \(body) }\n}\n\(after)"
}

func named(_ fault: String) throws -> Fault { try Catalog.fault(fault) }
