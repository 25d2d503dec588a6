import DiffModel

extension HazardRule {
  static let listWaste: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in
      // An `if` in a row is too common, and mostly too harmless, to warn of outside `cost`.
      symptom.waste?.run.hasErasedRows(at: symptom.problem.position) == true
    },
    message: { "in \($0.view.name), \($0.waste?.clause ?? "")" },
    messageForSeveral: nil,
    fixes: { _, _ in [] },
    cure: .fewerRuns)
}
