import DiffModel

extension HazardRule {
  static let inconsistentHash: HazardRule = HazardRule(
    family: .other, severity: .warning, madeUpSteps: .assumed,
    isWorthReporting: { _, _ in true },
    message: {
      "two ids of type \($0.problem.owner) can be == and hash differently, so SwiftUI may or may not take them for one"
    },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      guard case .hash(let type) = symptom.evidence else { return [] }
      return editor.keyingRowsByID(in: symptom.view, element: type)
        + editor.matchingEqualityToHash(of: type)
    },
    cure: .nothingIsWorse)
}
