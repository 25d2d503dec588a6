import DiffModel

/// The hazards that a step must show, and those that it may. This restates the detectors.
///
/// It leaves room: a hazard is demanded only where it is plain, and ruled out only where it cannot be.
struct DueHazards {
  let step: StepFacts
  let simulation: Simulation
  /// At least one of each set must be reported.
  private(set) var demanded: [Set<Hazard>] = []
  private(set) var allowed: Set<Hazard> = []

  var program: Program { simulation.program }
  var interpreter: Interpreter { simulation.interpreter }
  var heap: Heap { step.last.heap }

  init(in step: StepFacts, of simulation: Simulation) {
    self.step = step
    self.simulation = simulation
    for stale in step.last.staleness { judge(stale) }
    for left in step.leftBehind {
      switch left.kind {
      case .state, .task: demand(.seededState)
      case .platformView, .coordinator: demand(.staleRepresentable)
      }
    }
    judgeWaste()
    judgeIdentities()
    judgeMissedWork()
  }

  mutating func demand(_ hazards: Hazard...) {
    demanded.append(Set(hazards))
    allowed.formUnion(hazards)
  }

  mutating func allow(_ hazards: Hazard...) { allowed.formUnion(hazards) }

  // MARK: Staleness

  private mutating func judge(_ stale: Staleness) {
    let kinds: [Mismatch.Kind: Hazard] = [
      .content: .staleContent, .structure: .staleStructure, .action: .staleAction,
    ]
    let byView = kinds[stale.mismatch.kind] ?? .staleContent
    let withOwnEquality = program.types.filter {
      $0.isWritten && $0.isEquatable && !$0.equality.isSynthesized
    }
    let hiders = Set(withOwnEquality.map { $0.isView ? byView : .partialModelEquality })
    guard case .missedChange = stale.reason else {
      allowed.formUnion(hiders)
      if case .keptOldValue(let offered) = stale.reason,
        hasOtherNumber(.record(stale.culprit.installed), .record(offered))
      {
        demanded.append(hiders)
      }
      return
    }
    if stale.mismatch.kind == .structure, !stale.culprit.outgrownRanges.isEmpty {
      demand(.constantRange)
    }
    for read in stale.culprit.reads
    where !interpreter.areSame(
      read.value, heap.value(writtenTo: read.address), ignoringUnused: true)
    {
      allowed.formUnion(hiders.subtracting([.partialModelEquality]))
      judge(missed: read, by: stale)
    }
  }

  /// Whether two values differ in a number that something reads, with only structs and lists on the way to it.
  private func hasOtherNumber(_ old: Value, _ new: Value) -> Bool {
    switch (old, new) {
    case (.int(let a), .int(let b)): a != b
    case (.present(let a), .present(let b)): hasOtherNumber(a, b)
    case (.array(let a), .array(let b)): zip(a.elements, b.elements).contains(where: hasOtherNumber)
    case (.record(let a), .record(let b))
    where a.type == b.type && program.types[a.type].kind == .structure:
      program.types[a.type].fields.enumerated().contains { index, field in
        field.wrapper == .plain && program.isRead(field)
          && hasOtherNumber(a.fields[index], b.fields[index])
      }
    default: false
    }
  }

  private mutating func judge(missed read: Read, by stale: Staleness) {
    let cell = heap[read.address]
    let owner = program.types[cell.type]
    switch cell.kind {
    case _ where !owner.isWritten: allow(.untrackedState, .nestedObject, .stalePresentation)
    case _ where read.way == .throughDefaults: demand(.untrackedState)
    case .untracked where owner.tracking == .observableObject:
      demand(.untrackedState, .nestedObject)
    case .untracked: demand(.untrackedState)
    case .published:
      demand(
        isNested(heap.object(holding: read.address), in: stale) ? .nestedObject : .untrackedState)
    case .state where read.way == .inPresentation && interpreter.field(of: cell).type == .int:
      demand(.stalePresentation)
    case _ where isSwallowed(read): demand(.swallowedWrite)
    default: allow(.swallowedWrite, .stalePresentation, .untrackedState)
    }
  }

  /// Whether a view gets at an object only through another, which it observes.
  private func isNested(_ object: Address, in stale: Staleness) -> Bool {
    func holdsOne(_ holder: TypeInfo) -> Bool {
      holder.fields.contains { field in
        let held = (field.type.element ?? field.type).withoutOptionals
        return !field.observesObject && program.info(of: held)?.index == heap[object].type
      }
    }
    let view = stale.culprit
    let observesIt = zip(program.types[view.type].fields, view.installed.fields).contains {
      $0.observesObject && interpreter.areSame($1, .object(object))
    }
    let observed = stale.blamed.fields.filter(\.observesObject).compactMap {
      program.info(of: $0.type)
    }
    return !observesIt && !holdsOne(stale.blamed) && observed.contains(where: holdsOne)
  }

  private func isSwallowed(_ read: Read) -> Bool {
    let written = heap.value(writtenTo: read.address)
    return program.isEquatable(interpreter.field(of: heap[read.address]).type)
      && hasOtherNumber(read.value, written)
      && interpreter.looking(at: heap) {
        try? interpreter.areEqual(read.value, written, at: .generated)
      } == true
  }
}
