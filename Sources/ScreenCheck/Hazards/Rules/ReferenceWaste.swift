import DiffModel

extension HazardRule {
  static let referenceWaste: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in
      guard symptom.isIdleForItsInputs, let visit = symptom.wastedVisit,
        let input = symptom.unequalInput, input.kind == .rebuilt
      else { return false }
      guard case .object(let object) = input.new else { return true }
      // An object that the step put there is a real change, and one that `@ObservedObject` makes
      // again is a hazard of its own.
      return object >= visit.firstNewCell && input.field.wrapper != .observedObject
    },
    message: {
      "\($0.view.name) runs for nothing: '\($0.property)' is rebuilt, and compared by identity"
    },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      guard let input = symptom.input else { return [] }
      return editor.comparingContents(of: input) + editor.removing(input, of: symptom.view)
        + editor.comparingWhatIsUsed(by: symptom.view)
    },
    cure: .fewerRuns)
}
