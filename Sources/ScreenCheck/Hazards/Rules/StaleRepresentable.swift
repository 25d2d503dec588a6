import DiffModel

extension HazardRule {
  static let staleRepresentable: HazardRule = HazardRule(
    family: .leftBehind, severity: .error, madeUpSteps: .assumed,
    isWorthReporting: { _, _ in true },
    message: { symptom in
      let (view, property) = (symptom.view.name, symptom.property)
      guard case .coordinator(let index)? = symptom.leftBehind?.kind else {
        return "\(view) goes stale: its platform view is given '\(property)' only when it is made"
      }
      let method = symptom.simulation.program.functions[index].name
      return "\(view)'s coordinator keeps its first '\(property)', which '\(method)' then uses"
    },
    messageForSeveral: nil,
    fixes: { $0.leftBehind.map($1.catchingUp) ?? [] },
    cure: .nothingIsWorse)
}
