import DiffModel

/// One cause, with the fewest steps that were found to show it.
package struct Finding<Route: StepSeries> {
  /// What the last step did for nothing.
  package struct Loss: Codable {
    /// The runs that are down to this problem, and to any.
    package let runs: Int
    package let runsInAll: Int
    /// The operations that its own runs took, those that did change a little among them.
    package let work: Int
    package let isFrequent: Bool
    package let growsWithAList: Bool
  }

  package let problem: Problem
  package let route: Route
  /// Each step as a report words it.
  package let steps: [String]
  /// What differs between the screen and the oracle's after the steps.
  package let difference: ScreenDifference?
  package let waste: Loss
  /// What it rests on that the source does not show.
  package internal(set) var assumptions: [String] = []
  /// The names of the profiles under which it can show. The route shows it under the first.
  package internal(set) var profiles: [String] = []
  /// Every view that was seen to suffer.
  package private(set) var views: [String]
  /// The other properties that the same cause lets down, each with its own steps.
  package private(set) var companions: [Finding] = []
  /// What is wrong, without its caveat.
  var summary: String
  /// What is said of one that shows only with some compilers.
  var caveat: String?

  init(_ symptom: Symptom, in aftermath: Aftermath, after route: Route) {
    let wasted = aftermath.symptoms.wastedVisits
    let own = wasted[symptom.problem.defect] ?? []
    let idle = wasted.values.joined().filter(\.commits.isEmpty)
    problem = symptom.problem
    self.route = route
    steps = aftermath.titles
    difference = ScreenDifference(symptom)
    waste = Loss(
      runs: own.count(where: \.commits.isEmpty), runsInAll: Set(idle.map(\.identity)).count,
      work: own.map(\.work).reduce(0, +), isFrequent: aftermath.isFrequent,
      growsWithAList: symptom.growsWithAList)
    views = [symptom.problem.view]
    summary = symptom.message
  }

  package var message: String { summary + (caveat.map { " (\($0))" } ?? "") }

  package var isError: Bool { problem.rule.severity == .error && assumptions.isEmpty }

  /// Itself, and then its companions.
  package var parts: [Finding] { [self] + companions }

  /// The ways to what goes stale or wastes work, as in `item.title`.
  package var paths: [String] {
    parts.map { $0.problem.path.joined(separator: ".") }.filter { !$0.isEmpty }
  }

  /// The properties that those start from, after any that holds an object that is not observed.
  package var properties: [String] {
    (problem.holder.suffix(1) + parts.compactMap(\.problem.path.first)).uniqued
  }

  /// One finding for each cause: errors first, then the rest by place, then waste by its cost.
  package static func merging(_ findings: [Finding]) -> [Finding] {
    let groups = Dictionary(grouping: findings, by: \.problem.group)
    let merged = findings.map(\.problem.group).uniqued.map { merging(group: groups[$0] ?? []) }
    func order(_ finding: Finding) -> (Int, Int, SourcePosition) {
      let kind = finding.isError ? 0 : finding.problem.isWaste ? 2 : 1
      return (kind, -finding.waste.work, finding.problem.position)
    }
    return merged.sorted { order($0) < order($1) }
  }

  private static func merging(group: [Finding]) -> Finding {
    let ranked = group.sorted { $0.isMoreTelling(than: $1) }
    var paths: Set<[String]> = []
    let parts = ranked.filter { paths.insert($0.problem.path).inserted }
    var merged = parts[0]
    merged.companions = Array(parts.dropFirst())
    merged.views = ranked.map(\.problem.view).uniqued
    merged.profiles = ranked.flatMap(\.profiles).uniqued
    if parts.contains(where: { $0.caveat == nil }) { merged.caveat = nil }
    if parts.count > 1 || merged.views.count > 1,
      let message = merged.problem.rule.messageForSeveral
    {
      merged.summary = message(merged.problem, merged.paths, merged.views)
    }
    return merged
  }

  /// One that rests on less, then one that can be seen, a frequent one, a costly one, and a short one. Ties go by
  /// name, so that the order of the source decides nothing.
  private func isMoreTelling(than other: Finding) -> Bool {
    func rank(_ finding: Finding) -> (Int, Int, Int, Int, Int, String) {
      let problem = finding.problem
      return (
        finding.assumptions.count, finding.difference?.isInAction == true ? 1 : 0,
        finding.waste.isFrequent ? 0 : 1, -finding.waste.work, finding.steps.count,
        "\(problem.kind.name) \(problem.path) \(problem.view)"
      )
    }
    return rank(self) < rank(other)
  }
}

extension Finding: Codable where Route: Codable {}
