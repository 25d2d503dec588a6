import DiffModel

extension HazardRule {
  static let nestedObject: HazardRule = HazardRule(
    family: .tracking, severity: .error, madeUpSteps: .assumed,
    isWorthReporting: { _, _ in true },
    message: { symptom in
      let way = symptom.problem.holder.joined(separator: ".")
      return
        "\(symptom.view.name) goes stale: it reads \(symptom.problem.owner).\(symptom.property) "
        + "through \(way), and an object inside another is not observed"
    },
    messageForSeveral: nil,
    fixes: { ($0.holder.map($1.forwarding) ?? []) + $1.migration },
    cure: .lessIsStale)
}
