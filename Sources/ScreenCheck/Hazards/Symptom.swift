import DiffModel

/// A problem as it shows after one step, with the run that shows it.
struct Symptom {
  let problem: Problem
  /// The view that suffers.
  let view: TypeInfo
  /// Nil for a problem that is read from the source.
  let evidence: Sighting.Evidence?
  let simulation: Simulation
  /// For an object that is not observed, the property that holds it.
  var holder: FieldInfo?
  var waste: Waste?
  /// The other problems that could account for the same staleness.
  var rivals: [Problem] = []
  /// The paths of the other problems of its finding, which a fix has to cure too.
  var otherPaths: [[String]] = []

  var paths: [[String]] { ([problem.path] + otherPaths).uniqued }
  var property: String { problem.path.joined(separator: ".") }
  var message: String { problem.rule.message(self) }

  var cause: Cause? { if case .stale(_, let cause) = evidence { cause } else { nil } }
  var leftBehind: LeftBehind? { if case .leftBehind(let left) = evidence { left } else { nil } }
  var lostState: LostState? { if case .lost(let lost) = evidence { lost } else { nil } }
  var shortfall: Shortfall? { if case .missed(let found) = evidence { found } else { nil } }
  var wastedVisit: Visit? { if case .waste(let visit, _) = evidence { visit } else { nil } }

  /// The property of the view that is at fault, for waste and for a model that is made again.
  var input: FieldInfo? {
    switch evidence {
    case .waste(_, let input), .identity(let input): input
    default: nil
    }
  }

  /// The type of the elements of the `ForEach` that the problem is at.
  var rowElement: TypeInfo? {
    let rows = simulation.screen.allViews.flatMap(\.placements).compactMap(\.context.row)
    let row = rows.first { $0.source.origin.position == problem.position }
    return row.flatMap { simulation.interpreter.declaredType(of: $0.element) }
  }

  /// The properties that the last step wrote.
  var writtenFields: [FieldInfo] {
    let cells = simulation.update.writes.map { simulation.interpreter.heap[$0.address] }
    return cells.filter { $0.kind != .local }.map(simulation.interpreter.field)
  }
}

extension Symptom {
  init(_ sighting: Sighting, in simulation: Simulation) {
    let program = simulation.program
    var owner: String?
    var path: [String] = []
    switch sighting.evidence {
    case .stale(_, .hidden(let change)), .stale(_, .swallowed(let change)):
      owner = change.owner.name
      path = Array(change.ignored.prefix { !$0.hasPrefix("[") })
    case .stale(_, .untracked(let type, let field)), .stale(_, .unobserved(let type, let field)),
      .stale(_, .stateOfAnother(let type, let field)), .stale(_, .skippedRows(let type, let field)):
      owner = type.name
      path = [field.writtenName]
    case .stale(_, .firstReadInPresentation(let field)), .identity(let field?): path = [field.name]
    case .waste(_, let input?):
      owner = input.observesObject ? program.info(of: input.type)?.name : nil
      path = [input.name]
    case .loop(let field?):
      // A write through a binding is one mistake, whichever caller's state it ends in.
      let holder = program.types[field.reference.type]
      guard !holder.isView || holder === sighting.view else { break }
      owner = holder.name
      path = [field.name]
    case .leftBehind(let left): path = [(left.holder ?? left.inputs[0]).name]
    case .lost(let lost):
      // One branch or id is one cause, whichever views are under it.
      owner = ""
      path = lost.written.map { [$0.name] } ?? []
    case .missed(let shortfall): path = [shortfall.subject]
    case .hash(let type): owner = type.name
    case .stale, .waste, .identity, .loop: break
    }
    var problem = Problem(
      .hazard(sighting.hazard), at: sighting.origin, view: sighting.view.name, owner: owner,
      path: path)
    problem.holder = sighting.holder.map { [program.types[$0.reference.type].name, $0.name] } ?? []
    if case .leftBehind(let left) = sighting.evidence,
      case .task(let effect, let holder) = left.kind
    {
      problem.effect = effect.name
      problem.source = [holder, left.inputs[0]].compactMap { $0?.name }.joined(separator: ".")
    }
    self.init(
      problem: problem, view: sighting.view, evidence: sighting.evidence, simulation: simulation,
      holder: sighting.holder)
  }

  /// For a problem that is no hazard of the model's.
  init(
    _ kind: Problem.Kind, at origin: Origin, of view: TypeInfo, path: [String] = [],
    evidence: Sighting.Evidence?, in simulation: Simulation
  ) {
    let problem = Problem(kind, at: origin, view: view.name, path: path)
    self.init(problem: problem, view: view, evidence: evidence, simulation: simulation)
  }
}

extension Sighting {
  /// What is wrong, in one line.
  package func message(in simulation: Simulation) -> String {
    Symptom(self, in: simulation).message
  }
}

extension Shortfall {
  /// The property that a report names.
  fileprivate var subject: String {
    switch work.kind {
    case .earlyRead(let field), .lostWrite(let field): field.name
    case .unsharedDefault(let key): key.name
    case .droppedSubscription, .effectOnNoRows: fields[0].name
    }
  }
}
