import DiffModel
import Generators

/// A problem, with the fewest steps that were found to show it, and what to do about it.
package struct Finding {
  /// What a saved finding expects of each step.
  static let claims: [String] = ["evaluated", "screen", "stale", "reset", "commits"]

  package let problem: Problem
  /// What is wrong, without its caveat.
  private var summary: String
  /// What is said of one that shows only with some compilers.
  package internal(set) var caveat: String?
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
  /// The operations that its own wasted runs took, by which waste is ranked.
  package internal(set) var wastedWork: Int = 0
  package internal(set) var fix: Fix?
  /// Where there is no fix: a cure that may not compile or may change something else, and why.
  package internal(set) var advice: String?
  /// Fixes that would have left the screen stale.
  package internal(set) var rejected: [(summary: String, harm: String)] = []

  package var message: String { summary + (caveat.map { " (\($0))" } ?? "") }

  package var isError: Bool { problem.isGrave && assumptions.isEmpty }

  /// The properties that go stale or waste work.
  package var properties: [String] {
    ([self] + companions).map(\.problem.path).filter { !$0.isEmpty }.map {
      $0.joined(separator: ".")
    }.uniqued
  }

  package var views: [String] { ([self] + companions).map(\.problem.view).uniqued }

  /// Makes one finding of all those that one `==` causes, and of all that one view leaves behind.
  static func merging(_ findings: [Finding]) -> [Finding] {
    let groups = Dictionary(grouping: findings) {
      $0.problem.isAboutEquality || $0.problem.isLeftBehind ? $0.problem.group : $0.problem
    }
    return findings.map {
      $0.problem.isAboutEquality || $0.problem.isLeftBehind ? $0.problem.group : $0.problem
    }.uniqued.map {
      key in
      let all = (groups[key] ?? []).sorted { $0.isError && !$1.isError }
      var first = all[0]
      first.companions = Array(all.dropFirst())
      first.profiles = all.flatMap(\.profiles).uniqued
      if first.properties.count > 1 || first.views.count > 1 {
        first.summary =
          first.problem.message(about: first.properties, in: first.views) ?? first.summary
      }
      if all.contains(where: { $0.caveat == nil }) { first.caveat = nil }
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
    self.init(problem: problem, summary: message, profiles: profiles)
  }

  init(_ symptom: Symptom, in outcome: Detector.Outcome) {
    let problem = symptom.problem
    self.init(problem: problem, summary: symptom.message(in: outcome.simulation.program))
    wastedRuns = (outcome.wastedRuns(of: problem), outcome.wastedRuns())
    wastedWork = outcome.wastedWork(of: problem)
    switch symptom.evidence {
    case .stale(let staleness, _):
      difference = ScreenDifference(staleness, in: outcome.simulation.interpreter)
    case .leftBehind(let left):
      difference = ScreenDifference(left, in: outcome.simulation.interpreter)
    case .waste, .identity, .lost, .hash, .loop: break
    }
  }
}
