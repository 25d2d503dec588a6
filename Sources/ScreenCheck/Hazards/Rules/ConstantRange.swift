import DiffModel

extension HazardRule {
  static let constantRange: HazardRule = HazardRule(
    family: .otherStaleness, severity: .error, madeUpSteps: .assumed,
    isWorthReporting: { _, _ in true },
    message: { "\($0.view.name) goes stale: this ForEach has no id, so it keeps its first range" },
    messageForSeveral: nil,
    fixes: { [$1.keyingRange(at: $0.problem.position)] },
    cure: .lessIsStale)
}
