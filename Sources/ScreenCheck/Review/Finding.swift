import DiffModel
import Generators

/// A problem, with the fewest steps that were found to show it, and what to do about it.
package struct Finding {
  /// What a saved finding expects of each step.
  static let claims: [String] = ["evaluated", "screen", "stale", "reset", "commits"]

  package let problem: Problem
  package private(set) var message: String
  /// The other properties and views that the same `==` lets down, each with its own steps.
  package private(set) var companions: [Finding] = []
  /// What it rests on that the source does not show.
  package internal(set) var assumptions: [String] = []
  /// The profiles under which it can show. `steps` show it under the first.
  package internal(set) var profiles: [Profile] = []
  package internal(set) var steps: [Step] = []
  /// What differs between the screen and the oracle's after the steps.
  package internal(set) var difference: ScreenDifference?
  /// In the last step: those that are down to this problem, and to any.
  package internal(set) var wastedRuns: (own: Int, inAll: Int) = (0, 0)
  package internal(set) var fix: Fix?
  /// Fixes that would have left the screen stale.
  package internal(set) var rejected: [(summary: String, harm: String)] = []

  package var isError: Bool { problem.isStaleness && assumptions.isEmpty }

  /// The properties that go stale or waste work.
  package var properties: [String] {
    ([self] + companions).map(\.problem.path).filter { !$0.isEmpty }.map {
      $0.joined(separator: ".")
    }.uniqued
  }

  package var views: [String] { ([self] + companions).map(\.problem.view).uniqued }

  /// Makes one finding of all those that one `==` causes.
  static func merging(_ findings: [Finding]) -> [Finding] {
    let groups = Dictionary(grouping: findings) {
      $0.problem.isAboutEquality ? $0.problem.group : $0.problem
    }
    return findings.map { $0.problem.isAboutEquality ? $0.problem.group : $0.problem }.uniqued.map {
      key in
      let all = (groups[key] ?? []).sorted { $0.isError && !$1.isError }
      var first = all[0]
      first.companions = Array(all.dropFirst())
      first.profiles = all.flatMap(\.profiles).uniqued
      if first.properties.count > 1 || first.views.count > 1 {
        first.message = Problem.message(
          owner: key.owner, leavingOut: first.properties, in: first.views)
      }
      return first
    }
  }

  /// `scenario` with these steps, expecting what the model gives.
  package func witness(in scenario: Scenario) throws -> Scenario {
    var witness = scenario.retitled(message, steps: steps)
    if case .hazard(let hazard) = problem.kind {
      witness.header.hazard = Scenario.Word(hazard.rawValue)
    }
    return try witness.expectingModel(
      under: Array(profiles.prefix(1)),
      claims: Self.claims)
  }
}

extension Finding {
  init(_ problem: Problem, saying message: String, under profiles: [Profile]) {
    self.init(problem: problem, message: message, profiles: profiles)
  }

  init(_ symptom: Symptom, in outcome: Detector.Outcome) {
    let problem = symptom.problem
    self.init(problem: problem, message: Self.message(for: symptom, in: outcome.simulation.program))
    wastedRuns = (outcome.wastedRuns(of: problem), outcome.wastedRuns())
    if case .stale(let staleness, _) = symptom.evidence {
      difference = ScreenDifference(staleness, in: outcome.simulation.interpreter)
    }
  }

  static func message(for symptom: Symptom, in program: Program) -> String {
    let (view, owner) = (symptom.problem.view, symptom.problem.owner)
    let path = symptom.problem.path.joined(separator: ".")
    let omission = "== leaves out \(path.isEmpty ? "part of the value" : "'\(path)'")"
    let whose = owner == view ? "its" : "\(owner)'s"
    guard case .hazard(let hazard) = symptom.problem.kind else {
      return symptom.problem.kind == .stale
        ? "\(view) goes stale" : "\(view) runs when '\(path)' changes in a way that it never uses"
    }
    switch hazard {
    case .staleContent: return "\(view) goes stale: \(whose) \(omission), which is drawn"
    case .staleStructure: return "\(view) goes stale: \(whose) \(omission), which decides structure"
    case .staleAction: return "\(view) goes stale: \(whose) \(omission), which an action uses"
    case .partialModelEquality: return "\(view) goes stale: \(whose) \(omission)"
    case .swallowedWrite:
      return "\(view) goes stale: a write notifies nobody, since \(whose) \(omission)"
    case .untrackedState:
      guard case .stale(_, .unobserved) = symptom.evidence else {
        return "\(view) goes stale: nothing tracks \(owner).\(path)"
      }
      return "\(view) goes stale: it reads \(owner).\(path) without observing the object"
    case .nestedObject:
      return
        "\(view) goes stale: it reads \(owner).\(path), and an object inside another is not observed"
    case .unstableID: return "this id is new each time, so it destroys a view and its state"
    case .duplicateIDs: return "rows of this ForEach can share an id"
    case .stateOnWrongRow:
      return "\(view) keeps its state when its data moves, since rows are keyed by index"
    case .recreatedModel: return "'\(path)' is made again whenever \(view)'s parent runs"
    case .closureWaste:
      return "\(view) runs for nothing: the closure '\(path)' is never equal to the last"
    case .referenceWaste:
      return "\(view) runs for nothing: '\(path)' is rebuilt, and compared by identity"
    case .freshValueWaste: return "\(view) runs for nothing: '\(path)' holds a fresh UUID or Date"
    case .wholeObjectWaste: return "\(view) runs for changes to '\(path)' that it never reads"
    case .monolithicBody: return "\(view)'s whole body is rebuilt to change one primitive"
    }
  }

}
