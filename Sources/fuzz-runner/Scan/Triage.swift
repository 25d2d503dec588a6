import ScreenCheck

/// Sorts a scan's findings into those that are suppressed, those that a baseline accepts, and the new.
struct Triage {
  typealias Item = (finding: AppFinding, completion: AppScanner.Completion)

  let new: [Item]
  let suppressed: Int
  let accepted: Int
  /// What a baseline would hold if it were written now.
  let current: Baseline
  let obsolete: [Baseline.Entry]
  let unusedSuppressions: [Suppression]

  /// - Parameters:
  ///   - names: Each file's path from the folder that was scanned.
  ///   - isWhole: Whether every view was searched. If not, a finding that is missing may still be there.
  init(
    _ items: [Item], suppressions: [Suppression], baseline: Baseline?, acceptsAll: Bool,
    names: [String], isWhole: Bool
  ) {
    let open = items.filter { item in !suppressions.contains { $0.covers(item.finding.problem) } }
    let entries = open.map {
      Baseline.Entry($0.finding, in: names[$0.finding.problem.position.file])
    }
    current = Baseline(entries)
    let match = (acceptsAll ? current : baseline)?.match(entries) ?? (accepted: [], obsolete: [])
    new = open.indices.filter { !match.accepted.contains($0) }.map { open[$0] }
    suppressed = items.count - open.count
    accepted = match.accepted.count
    obsolete = isWhole ? match.obsolete : []
    unusedSuppressions = suppressions.filter { suppression in
      isWhole && !items.contains { suppression.covers($0.finding.problem) }
    }
  }
}
