import DiffModel

extension HazardRule {
  static let unstableID: HazardRule = HazardRule(
    family: .other, severity: .warning, madeUpSteps: .believedUnlessFresh,
    isWorthReporting: { _, _ in true },
    message: { _ in "this id is new each time, so it destroys a view and its state" },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      // It is at an `.id(…)`, at a `ForEach`, or at the `id` of that one's elements.
      let position = symptom.problem.position
      let owner = editor.program.types.first {
        $0.fields.contains { $0.origin.position == position }
      }
      return [editor.removingID(at: position)]
        + ((owner ?? symptom.rowElement).map(editor.keyingByContent) ?? [])
    },
    cure: .nothingIsWorse)
}
