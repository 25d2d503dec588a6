import DiffModel

extension HazardRule {
  static let duplicateIDs: HazardRule = HazardRule(
    family: .mixedRows, severity: .warning, madeUpSteps: .coincidental,
    isWorthReporting: { _, _ in true },
    message: { _ in "rows of this ForEach can share an id" },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      let position = symptom.problem.position
      return editor.keyingRowsByID(at: position, element: symptom.rowElement)
        + [editor.keyingRowsByIndex(at: position)]
    },
    cure: .nothingIsWorse)
}
