import DiffModel

/// One cause of a run that was needless, or that was dearer than it had to be.
struct Waste {
  let run: BodyRun
  /// How a tree of runs says it, as in `the closure 'onQuote' captures all of Thread`.
  let clause: String
  /// Where the value is made, or else where the view takes it in.
  let place: Origin
  /// Whether nothing changed in the view or under it, so that the cause is all that there is to mend.
  let isIdle: Bool
  /// The property whose change ran the view, and the ways to the parts of it that differ.
  var changed: FieldInfo?
  var changedParts: [[FieldInfo]] = []
  /// The closures that are never equal to the last, in all of the view's inputs.
  var closures: [FunctionIndex] = []
  /// For a value that is only handed on, the views that it is handed to.
  var receivers: [String] = []

  /// A body with fewer primitives and children than this is cheap to run whole.
  static let largeBody: Int = 25

  var isOfLargeBody: Bool { run.placements.count >= Self.largeBody }
}

extension Symptom {
  /// The message of a rule that has nothing to add to the cause.
  var wasteMessage: String { "\(view.name) runs for nothing: \(waste?.clause ?? "")" }

  /// Whether the view ran for its inputs alone, and nothing came of it.
  var isIdleForItsInputs: Bool { waste?.isIdle == true && wastedVisit?.triggers.isEmpty == true }

  /// How the property at fault compared with the last.
  var unequalInput: UnequalInput? {
    wastedVisit.flatMap { simulation.unequalInputs(of: $0).first { $0.field === input } }
  }

  /// Whether the view is in a row, or the cause is work on a whole collection.
  var growsWithAList: Bool {
    guard let visit = wastedVisit else { return false }
    return problem.kind == .listWaste
      || waste?.changed.map { simulation.program.isCollection($0.type) } == true
      || (problem.kind == .hazard(.costlyBody) && visit.cost?.kind != .formatter)
      || simulation.isInARow(visit.identity)
  }

  /// The names of all that ran the view: its inputs, and the properties that were written.
  var namesThatChanged: [String] {
    guard let visit = wastedVisit else { return [] }
    let written = visit.triggers.compactMap(simulation.field).map(\.writtenName)
    return (written + simulation.unequalInputs(of: visit).map(\.field.name)).uniqued
  }
}

extension Simulation {
  /// The property whose write a trigger is. Nil for one from the environment.
  func field(writtenBy trigger: Trigger) -> FieldInfo? {
    guard case .write(let address) = trigger else { return nil }
    return interpreter.field(of: interpreter.heap[address])
  }
}
