import DiffModel

extension HazardRule {
  static let unstableID: HazardRule = HazardRule(
    family: .other, severity: .warning, madeUpSteps: .believedUnlessFresh,
    isWorthReporting: { _, _ in true },
    message: { _ in "this id is new each time, so it destroys a view and its state" },
    messageForSeveral: nil,
    fixes: { $1.stabilizingID(at: $0.problem.position) },
    cure: .nothingIsWorse)
}
