import DiffModel

/// A problem as it shows after one step.
struct Symptom {
  let problem: Problem
  let evidence: Sighting.Evidence
  /// The other problems that could account for the same staleness.
  var rivals: [Problem] = []
}

extension Symptom {
  init(_ sighting: Sighting, in program: Program) {
    var (owner, path): (String?, [String]) = (nil, [])
    switch sighting.evidence {
    case .stale(_, .hidden(let change)), .stale(_, .swallowed(let change)):
      (owner, path) = (change.owner.name, Array(change.ignored.prefix { !$0.hasPrefix("[") }))
    case .stale(_, .untracked(let type, let field)), .stale(_, .unobserved(let type, let field)),
      .stale(_, .stateOfAnother(let type, let field)), .stale(_, .skippedRows(let type, let field)):
      owner = type.name
      path = [field.name]
    case .stale(_, .firstReadInPresentation(let field)): path = [field.name]
    case .waste(_, let input?) where sighting.hazard == .wholeObjectWaste:
      owner = program.info(of: input.type)?.name
      path = [input.name]
    case .waste(_, let input?), .identity(let input?): path = [input.name]
    case .loop(let field?): (owner, path) = (program.types[field.reference.type].name, [field.name])
    case .leftBehind(let left): path = [(left.holder ?? left.inputs[0]).name]
    // One branch or id is one cause, whichever views are under it.
    case .lost(let lost): (owner, path) = ("", lost.written.map { [$0.name] } ?? [])
    case .hash(let type): owner = type.name
    case .stale, .waste, .identity, .loop: break
    }
    var problem = Problem(
      .hazard(sighting.hazard), at: sighting.origin, view: sighting.view.name, owner: owner,
      path: path)
    problem.holder = sighting.holder.map { [program.types[$0.reference.type].name, $0.name] } ?? []
    if case .leftBehind(let left) = sighting.evidence, case .task(_, let holder) = left.kind {
      problem.source = [holder, left.inputs[0]].compactMap { $0?.name }.joined(separator: ".")
    }
    self.init(problem: problem, evidence: sighting.evidence)
  }

}

extension Sighting {
  /// What is wrong, in one line.
  package func message(in program: Program) -> String {
    Symptom(self, in: program).message(in: program)
  }
}
