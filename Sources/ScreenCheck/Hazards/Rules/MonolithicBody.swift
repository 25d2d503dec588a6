import DiffModel

extension HazardRule {
  static let monolithicBody: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in symptom.wastedVisit?.commits.count == 1 },
    message: { "\($0.view.name)'s whole body is rebuilt to change one primitive" },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      editor.extracting(from: symptom.view, keeping: symptom.namesThatChanged)
    },
    cure: .fewerComparisons)
}
