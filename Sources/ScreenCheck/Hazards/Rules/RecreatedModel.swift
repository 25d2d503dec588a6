import DiffModel

extension HazardRule {
  static let recreatedModel: HazardRule = HazardRule(
    family: .other, severity: .warning, madeUpSteps: .believedOfAnyParent,
    isWorthReporting: { _, _ in true },
    message: { "'\($0.property)' is made again whenever \($0.view.name)'s parent runs" },
    messageForSeveral: nil,
    fixes: { symptom, editor in symptom.input.map { [editor.owning($0)] } ?? [] },
    cure: .nothingIsWorse)
}
