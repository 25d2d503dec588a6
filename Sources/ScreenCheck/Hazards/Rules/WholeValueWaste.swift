import DiffModel

extension HazardRule {
  static let wholeValueWaste: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in
      // One view that draws the same costs one run. It is waste where each of its kind does so.
      guard let waste = symptom.waste, waste.isIdle, let changed = waste.changed else {
        return false
      }
      let simulation = symptom.simulation
      return simulation.program.isCollection(changed.type)
        && simulation.update.runs.count { $0.type == symptom.view.index } > 1
    },
    message: { $0.wasteMessage },
    messageForSeveral: nil,
    fixes: { $1.isolating($0.namesThatChanged, in: $0.view) },
    cure: .fewerRuns)
}
