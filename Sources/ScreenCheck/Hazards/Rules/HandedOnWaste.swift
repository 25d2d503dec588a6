import DiffModel

extension HazardRule {
  static let handedOnWaste: HazardRule = HazardRule(
    family: .waste, severity: .warning, madeUpSteps: .needProof,
    isWorthReporting: { symptom, _ in
      // To hold state and give it to a child is how SwiftUI is meant to be used. It is waste where
      // the value has no business in the view, and there is more to the view than that child.
      guard let waste = symptom.waste else { return false }
      let primitives = waste.run.placements.count { $0.primitive != nil }
      return waste.isOfLargeBody || (symptom.input?.wrapper == .binding && primitives > 1)
    },
    message: { $0.wasteMessage },
    messageForSeveral: nil,
    fixes: { $1.isolating($0.namesThatChanged, in: $0.view) },
    cure: .fewerRuns)
}
