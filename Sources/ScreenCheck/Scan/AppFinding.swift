import DiffModel

/// One cause in an app, however many properties and views it touches.
package struct AppFinding: Codable {
  /// The best observation of each property, the one to show first.
  package let observations: [Observation]
  /// Every view that was seen to suffer.
  package let views: [String]

  package var witness: Observation { observations[0] }
  package var problem: Problem { witness.problem }
  package var properties: [String] {
    (problem.holder.suffix(1) + observations.compactMap(\.problem.path.first)).uniqued
  }

  package var message: String {
    let caveat = observations.allSatisfy { $0.caveat != nil } ? witness.caveat : nil
    return (problem.message(about: properties, in: views) ?? witness.message)
      + (caveat.map { " (\($0))" } ?? "")
  }

  /// Errors first, then the rest by place, then waste by its cost.
  package static func merging(_ observations: [Observation]) -> [AppFinding] {
    func rank(_ seen: Observation) -> (Int, Int, Int, Int) {
      (
        seen.assumptions.count, seen.isInAction ? 1 : 0, -seen.cost,
        seen.steps.count
      )
    }
    let groups = Dictionary(grouping: observations, by: \.problem.group)
    let findings = observations.map(\.problem.group).uniqued.map { group in
      let sorted = (groups[group] ?? []).sorted { rank($0) < rank($1) }
      var paths: Set<[String]> = []
      return AppFinding(
        observations: sorted.filter { paths.insert($0.problem.path).inserted },
        views: sorted.map(\.problem.view).uniqued)
    }
    func order(_ finding: AppFinding) -> (Int, Int, SourcePosition) {
      (
        finding.witness.isError ? 0 : finding.problem.isWaste ? 2 : 1, -finding.witness.cost,
        finding.problem.position
      )
    }
    return findings.sorted { order($0) < order($1) }
  }
}
