extension InfluenceAnalysis {
  /// Leaves out what only changed at the same time, and could not bring the difference about.
  package func causes(of staleness: Staleness, in interpreter: Interpreter) -> [Cause] {
    let effects: Influence = staleness.mismatch.kind == .action ? .action : [.content, .structure]
    let view = program.types[staleness.culprit.type]
    let all = CauseFinder(in: interpreter).causes(of: staleness)
    guard all.count > 1 else { return all }
    let plausible = all.filter { cause in
      let fields: [FieldInfo] =
        switch cause {
        case .hidden(let change), .swallowed(let change):
          program.fields(along: change.ignored, from: change.owner)
        case .untracked(_, let field), .unobserved(_, let field), .stateOfAnother(_, let field),
          .skippedRows(_, let field):
          [field]
        case .constantRange, .firstReadInPresentation, .unexplained: []
        }
      return fields.allSatisfy { !influence(of: $0, under: view).isDisjoint(with: effects) }
    }
    return plausible.isEmpty ? all : plausible
  }
}
