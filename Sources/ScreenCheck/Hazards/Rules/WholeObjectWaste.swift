import DiffModel

extension HazardRule {
  static let wholeObjectWaste: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in
      guard symptom.waste?.isIdle == true, let visit = symptom.wastedVisit else { return false }
      return visit.comparison?.isEqual != false
        && visit.triggers.allSatisfy {
          symptom.simulation.objectNotRead(by: visit, thatSent: $0) != nil
        }
    },
    message: { symptom in
      let object = symptom.input == nil ? "an object" : "its \(symptom.problem.owner)"
      return "\(symptom.view.name) runs for changes to \(object) that it never reads"
    },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      let model = editor.program.type(named: symptom.problem.owner)
      return editor.migration.isEmpty ? model.map(editor.migrating) ?? [] : editor.migration
    },
    cure: .fewerRuns)
}
