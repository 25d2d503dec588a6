import DiffModel

extension HazardRule {
  static let queryWaste: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, index in
      // A branch that was not taken this time may draw it.
      symptom.input.map { !index.isRead($0, whileDrawing: symptom.view) } == true
    },
    message: { $0.wasteMessage },
    messageForSeveral: nil,
    fixes: { _, _ in [] },
    cure: .fewerRuns)
}
