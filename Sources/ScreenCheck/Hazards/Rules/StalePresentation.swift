import DiffModel

extension HazardRule {
  static let stalePresentation: HazardRule = HazardRule(
    family: .otherStaleness, severity: .warning, madeUpSteps: .assumed,
    isWorthReporting: { _, _ in true },
    message: {
      "\($0.view.name) presents an old '\($0.property)', since its body reads that only inside the presentation"
    },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      guard case .firstReadInPresentation(let field) = symptom.cause else { return [] }
      return editor.presenting(field, in: symptom.view)
    },
    cure: .lessIsStale)
}
