import DiffModel

extension HazardRule {
  static let environmentWaste: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in symptom.waste?.isIdle == true },
    message: { $0.wasteMessage },
    messageForSeveral: nil,
    fixes: { $1.capturingOnlyWhatIsUsed(by: $0.waste?.closures ?? []) },
    cure: .fewerRuns)
}
