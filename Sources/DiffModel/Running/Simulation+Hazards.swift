extension Simulation {
  /// The hazards that the latest step shows.
  package func sightings(given staleness: [Staleness]) throws -> [Sighting] {
    let stale = staleness.flatMap {
      sightings(of: $0, by: CauseFinder(in: interpreter).causes(of: $0))
    }
    return try stale.inTheSource + sightingsOfMishaps() + wasteSightings().inTheSource
  }

  /// Those that are neither staleness nor waste.
  package func sightingsOfMishaps() -> [Sighting] {
    (identitySightings() + stateSightings() + loopSightings() + missedWorkSightings()).inTheSource
  }

  package func sightings(of staleness: Staleness, by causes: [Cause]) -> [Sighting] {
    let view = staleness.blamed
    return causes.compactMap { cause in
      func sighting(_ hazard: Hazard, _ origin: Origin, holder: FieldInfo? = nil) -> Sighting {
        Sighting(
          hazard: hazard, view: view, origin: origin, evidence: .stale(staleness, cause),
          holder: holder)
      }
      switch cause {
      case .hidden(let change) where change.owner.isView:
        let kind = staleness.mismatch.kind
        return sighting(
          kind == .content ? .staleContent : kind == .action ? .staleAction : .staleStructure,
          origin(of: change))
      case .hidden(let change): return sighting(.partialModelEquality, origin(of: change))
      case .swallowed(let change): return sighting(.swallowedWrite, origin(of: change))
      case .untracked(_, let field), .stateOfAnother(_, let field), .skippedRows(_, let field):
        return sighting(.untrackedState, field.origin)
      case .unobserved(let type, let field):
        func holder(in owner: TypeInfo) -> FieldInfo? {
          owner.fields.first {
            ($0.type.element ?? $0.type).withoutOptionals == .declared(type.index)
              && !$0.observesObject
          }
        }
        let nested = view.fields.lazy.filter(\.observesObject).compactMap {
          self.program.info(of: $0.type).flatMap(holder)
        }.first
        if let own = holder(in: view) { return sighting(.untrackedState, own.origin, holder: own) }
        return sighting(
          nested == nil ? .untrackedState : .nestedObject, (nested ?? field).origin, holder: nested)
      case .constantRange(let source): return sighting(.constantRange, source.origin)
      case .firstReadInPresentation(let field): return sighting(.stalePresentation, field.origin)
      case .unexplained: return nil
      }
    }
  }

  private func origin(of change: HiddenChange) -> Origin {
    if case .written(let function) = change.owner.equality {
      return program.functions[function].origin
    }
    return change.owner.fields.first { $0.name == change.ignored.first }?.origin
      ?? change.owner.origin
  }

  private func identitySightings() -> [Sighting] {
    var found: [Sighting] = []
    func note(_ hazard: Hazard, _ type: TypeIndex, at origin: Origin, input: FieldInfo? = nil) {
      found.append(
        Sighting(
          hazard: hazard, view: program.types[type], origin: origin,
          evidence: .identity(input: input)))
    }
    for (view, source) in update.duplicateIDs { note(.duplicateIDs, view, at: source.origin) }
    for visit in update.visits {
      guard let body = visit.body else { continue }
      if !body.unstableIDs.isEmpty, !visit.isNew,
        update.commits[visit.commits].contains(where: { $0.kind == .removed })
      {
        for origin in body.unstableIDs { note(.unstableID, visit.type, at: origin) }
      }
      for type in body.inconsistentIDs.prefix(1) {
        guard case .written(let equality) = type.equality else { continue }
        found.append(
          Sighting(
            hazard: .inconsistentHash, view: program.types[visit.type],
            origin: program.functions[equality].origin, evidence: .hash(type)))
      }
    }
    for reset in resets() {
      guard let row = reset.built.context.row, let id = row.source.idField,
        case .record(let new) = row.element,
        case .record(let old) = reset.destroyed.context.row?.element, old.type == new.type,
        case .uuid = new.fields[id], !interpreter.areSame(old.fields[id], new.fields[id])
      else { continue }
      note(.unstableID, reset.built.type, at: program.types[new.type].fields[id].origin)
    }
    for visit in update.visits where visit.didRun && visit.comparison?.isEqual == false {
      guard let values = visit.values else { continue }
      for field in program.types[visit.type].fields where isRecreated(field, in: visit, values) {
        note(.recreatedModel, visit.type, at: field.origin, input: field)
      }
    }
    for (view, origin) in rowsWithAnothersState() { note(.stateOnWrongRow, view.type, at: origin) }
    return found
  }

  /// Whether a view has been given an object that its parent's body has just made, in place of one
  /// that held something of its own. An `@Observable` that nothing has changed, and that no
  /// control edits, is only an input.
  private func isRecreated(
    _ field: FieldInfo, in visit: Visit, _ values: (old: Record, new: Record)
  )
    -> Bool
  {
    let index = field.reference.index
    guard case .object(let new) = values.new.fields[index], new >= visit.firstNewCell,
      interpreter.heap[new].value.asBool
    else { return false }
    if field.wrapper == .observedObject { return true }
    guard field.wrapper == .plain, case .object(let old) = values.old.fields[index],
      case let type = program.types[interpreter.heap[old].type], type.hasTrackingMacro
    else { return false }
    let edited = (visit.body?.controls ?? []).compactMap { interpreter.target(of: $0)?.root }
    return type.fields.indices.contains { property in
      if edited.contains(Heap.address(ofProperty: property, in: new)) { return true }
      let cell = Heap.address(ofProperty: property, in: old)
      return interpreter.firstValues[cell] != nil && interpreter.heap[cell].kind == .observable
        && !interpreter.areSame(
          interpreter.heap[cell].value, interpreter.property(property, of: .object(new)))
    }
  }

  private func stateSightings() -> [Sighting] {
    let seeded = leftBehind().map { left in
      let view = program.types[left.view.type]
      let (hazard, origin): (Hazard, Origin?) =
        switch left.kind {
        case .state: (.seededState, left.holder?.origin)
        case .task(let task, _): (.seededState, task.origin)
        case .platformView, .coordinator: (.staleRepresentable, left.holder?.origin)
        }
      return Sighting(
        hazard: hazard, view: view, origin: origin ?? view.origin, evidence: .leftBehind(left))
    }
    let unstable = Set(update.visits.flatMap { $0.body?.unstableIDs ?? [] }.map(\.position))
    let lost = LostStateFinder(
      interpreter: interpreter, identities: identities, update: update, tapped: actor
    ).found
    return seeded
      + lost.filter { !unstable.contains($0.origin.position) }.map {
        Sighting(
          hazard: .lostState, view: program.types[$0.destroyed.type], origin: $0.origin,
          evidence: .lost($0))
      }
  }

  /// A body's write is a loop only if it would have told someone.
  private func loopSightings() -> [Sighting] {
    var found =
      update.unsettled.map {
        [
          Sighting(
            hazard: .updateLoop,
            view: program.functions[$0.action.function].owner ?? program.types[$0.type],
            origin: $0.effect.origin, evidence: .loop(nil))
        ]
      } ?? []
    for visit in update.visits {
      for (write, origin) in visit.body?.refusedWrites ?? []
      where !fillsMemo(write, in: visit)
        && engine.gates.sources(notifiedBy: write, in: interpreter.heap).contains(where: {
          !subscribers(of: $0).isEmpty
        })
      {
        let field = interpreter.field(of: interpreter.heap[write.address])
        found.append(
          Sighting(
            hazard: .updateLoop, view: program.types[visit.type],
            origin: origin.file < 0 ? field.origin : origin, evidence: .loop(field)))
      }
    }
    return found
  }

  /// A getter that looks in an observable optional or dictionary and then fills it does so only once.
  private func fillsMemo(_ write: Write, in visit: Visit) -> Bool {
    interpreter.heap[write.address].kind == .observable
      && (visit.body?.reads.contains { $0.address == write.address } == true
        || program.types[visit.type].role == .representable)
      && (write.old.isAbsent || interpreter.declaredType(of: write.old)?.standard == .dictionary)
  }

  /// Rows keyed by index that now show what another row showed, and have state that was changed.
  private func rowsWithAnothersState() -> [(RenderedView, Origin)] {
    var changes: [Identity: (old: Value, new: Value)] = [:]
    for visit in update.visits
    where visit.comparison?.isEqual == false && program.types[visit.type].ownsState {
      guard let (old, new) = visit.values, !interpreter.areSame(.record(old), .record(new)) else {
        continue
      }
      changes[visit.identity] = (.record(old), .record(new))
    }
    guard !changes.isEmpty else { return [] }
    return screen.allViews.flatMap { parent in
      let rows = zip(parent.placements, parent.children).compactMap { placement, child in
        placement.context.row.flatMap { row in
          row.source.isKeyedByIndex ? child.map { (view: $0, origin: row.source.origin) } : nil
        }
      }
      return rows.filter { view, _ in
        guard let new = changes[view.identity]?.new, hasChangedState(view) else { return false }
        return rows.contains {
          changes[$0.view.identity].map { interpreter.areSame($0.old, new) } ?? false
        }
      }
    }
  }

  private func hasChangedState(_ view: RenderedView) -> Bool {
    guard let state = view.state else { return false }
    var sameContents = Sameness(in: interpreter, firstNewCell: .min)
    return zip(state..., program.types[view.type].stateFields).contains { address, field in
      interpreter.heap[address].kind == .state
        && !sameContents.holds(
          interpreter.heap[address].value,
          interpreter.firstValues[address] ?? view.value.fields[field])
    }
  }
}

extension [Sighting] {
  /// Nobody can mend a prelude.
  fileprivate var inTheSource: [Sighting] { filter { $0.origin.file >= 0 } }
}
