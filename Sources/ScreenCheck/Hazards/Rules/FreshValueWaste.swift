import DiffModel

extension HazardRule {
  static let freshValueWaste: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in symptom.isIdleForItsInputs },
    message: { "\($0.view.name) runs for nothing: '\($0.property)' holds a fresh UUID or Date" },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      guard let input = symptom.input else { return [] }
      return editor.removing(input, of: symptom.view) + editor.comparingWhatIsUsed(by: symptom.view)
    },
    cure: .fewerRuns)
}
