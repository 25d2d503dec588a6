import DiffModel

extension HazardRule {
  static let costlyBody: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in
      guard let visit = symptom.wastedVisit else { return false }
      // A body has to run when state that it reads changes, even if it then draws the same.
      let hadToRun = visit.reads.contains { visit.triggers.contains(.write($0.address)) }
      return (symptom.waste?.isIdle == true && !hadToRun) || visit.cost?.kind == .sorting
    },
    message: { symptom in
      guard let waste = symptom.waste, let kind = symptom.wastedVisit?.cost?.kind else { return "" }
      return waste.isIdle
        ? "\(symptom.view.name) runs for nothing, and each time it \(kind.wording)"
        : "\(symptom.view.name) runs for another change, and \(waste.clause)"
    },
    messageForSeveral: nil,
    fixes: { [$1.makingLazy(rowsAt: $0.problem.position, in: $0.view)] },
    cure: .nothingIsWorse)
}

extension Cost.Kind {
  var wording: String {
    switch self {
    case .sorting: "sorts a collection"
    case .filtering: "filters a collection"
    case .eagerRows: "builds every row of this ForEach"
    case .formatter: "makes a formatter"
    }
  }
}
