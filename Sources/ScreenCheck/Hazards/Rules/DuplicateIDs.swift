import DiffModel

extension HazardRule {
  static let duplicateIDs: HazardRule = HazardRule(
    family: .mixedRows, severity: .warning, madeUpSteps: .coincidental,
    isWorthReporting: { _, _ in true },
    message: { _ in "rows of this ForEach can share an id" },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      let position = symptom.problem.position
      // By index, a row's state would stay behind when its element moves.
      let keepsState = symptom.simulation.screen.allViews.contains { view in
        zip(view.placements, view.children).contains { placement, child in
          placement.context.row?.source.origin.position == position
            && child?.allViews.contains { editor.program.types[$0.type].ownsState } == true
        }
      }
      return editor.keyingRowsByID(at: position, element: symptom.rowElement)
        + (keepsState ? [] : [editor.keyingRowsByIndex(at: position)])
    },
    cure: .nothingIsWorse)
}
