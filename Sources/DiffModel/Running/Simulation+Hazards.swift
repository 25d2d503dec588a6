extension Simulation {
  /// A body with this many primitives of its own is worth splitting.
  private static let monolithicPrimitives: Int = 10

  /// The hazards that the latest step shows.
  package func sightings(given staleness: [Staleness]) throws -> [Sighting] {
    try staleness.flatMap { sightings(of: $0, by: interpreter.causes(of: $0)) }
      + identitySightings() + wasteSightings()
  }

  package func sightings(of staleness: Staleness, by causes: [Cause]) -> [Sighting] {
    let view = program.types[staleness.culprit.type]
    return causes.compactMap { cause in
      func sighting(_ hazard: Hazard, _ origin: Origin) -> Sighting {
        Sighting(hazard: hazard, view: view, origin: origin, evidence: .stale(staleness, cause))
      }
      switch cause {
      case .hidden(let change) where change.owner.isView:
        let kind = staleness.mismatch.kind
        return sighting(
          kind == .content ? .staleContent : kind == .action ? .staleAction : .staleStructure,
          origin(of: change))
      case .hidden(let change): return sighting(.partialModelEquality, origin(of: change))
      case .swallowed(let change): return sighting(.swallowedWrite, origin(of: change))
      case .untracked(_, let field): return sighting(.untrackedState, field.origin)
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
        if let own = holder(in: view) { return sighting(.untrackedState, own.origin) }
        return sighting(nested == nil ? .untrackedState : .nestedObject, (nested ?? field).origin)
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
    func note(_ hazard: Hazard, _ type: Int, at origin: Origin, input: FieldInfo? = nil) {
      found.append(
        Sighting(
          hazard: hazard, view: program.types[type], origin: origin,
          evidence: .identity(input: input)))
    }
    for (view, source) in update.duplicateIDs { note(.duplicateIDs, view, at: source.origin) }
    for (index, origin) in update.unstableIDs {
      let visit = update.visits[index]
      if !visit.isNew, update.commits[visit.commits].contains(where: { $0.kind == .removed }) {
        note(.unstableID, visit.type, at: origin)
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
      for (field, value) in zip(program.types[visit.type].fields, values.new.fields)
      where field.wrapper == .observedObject {
        if case .object(let object) = value, object >= update.firstNewCell {
          note(.recreatedModel, visit.type, at: field.origin, input: field)
        }
      }
    }
    for (view, origin) in rowsWithAnothersState() { note(.stateOnWrongRow, view.type, at: origin) }
    return found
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
    var sameContents = Sameness(in: interpreter, firstNewCell: 0)
    return zip(state..., program.types[view.type].stateFields).contains { address, field in
      interpreter.heap[address].kind == .state
        && !sameContents.holds(interpreter.heap[address].value, view.value.fields[field])
    }
  }

  private func wasteSightings() throws -> [Sighting] {
    var found: [Sighting] = []
    lazy var views = Dictionary(screen.allViews.map { ($0.identity, $0) }) { first, _ in first }
    func note(_ hazard: Hazard, _ visit: Visit, _ input: FieldInfo?) {
      let type = program.types[visit.type]
      let origin = input?.origin ?? type.body.map { program.functions[$0].origin } ?? type.origin
      found.append(
        Sighting(hazard: hazard, view: type, origin: origin, evidence: .waste(visit, input: input)))
    }
    for visit in try wastedRuns() {
      let type = program.types[visit.type]
      if visit.triggers.isEmpty, let comparison = visit.comparison, let (old, new) = visit.values {
        if let (index, hazard) = wastefulInput(comparison, old, new) {
          note(hazard, visit, type.fields[index])
        }
      } else if visit.comparison?.isEqual != false, let view = views[visit.identity] {
        let unread = visit.triggers.compactMap { trigger -> Int? in
          guard case .write(let address) = trigger, interpreter.heap[address].kind == .published,
            !view.reads.contains(where: { $0.address == address })
          else { return nil }
          return interpreter.heap.object(holding: address)
        }
        guard unread.count == visit.triggers.count, let object = unread.first else { continue }
        let holder = zip(type.fields, view.installed.fields).first {
          $0.observesObject && interpreter.areSame($1, .object(object))
        }
        note(.wholeObjectWaste, visit, holder?.0)
      }
    }
    for visit in update.visits where visit.didRun && !visit.isNew && visit.commits.count == 1 {
      let primitives = views[visit.identity]?.placements.count { $0.primitive != nil } ?? 0
      if primitives >= Self.monolithicPrimitives { note(.monolithicBody, visit, nil) }
    }
    return found
  }

  /// The property that made a view unequal without the view's input having really changed.
  private func wastefulInput(_ comparison: Comparison, _ old: Record, _ new: Record) -> (
    Int, Hazard
  )? {
    let fields = program.types[old.type].fields
    func holdsFreshValue(_ old: Value, _ new: Value, depth: Int = 0) -> Bool {
      switch (old, new) {
      case (.uuid, .uuid), (.date, .date): !interpreter.areSame(old, new)
      case (.record(let a), .record(let b)) where depth < 4:
        zip(a.fields, b.fields).contains { holdsFreshValue($0, $1, depth: depth + 1) }
      case (.array(let a), .array(let b)) where depth < 4:
        zip(a.elements, b.elements).contains { holdsFreshValue($0, $1, depth: depth + 1) }
      default: false
      }
    }
    var candidates = Array(fields.indices)
    if case .member(let name) = comparison.components.last {
      candidates.removeAll { fields[$0].name != name }
    }
    // A fresh value is one that a body made; after a step that stored one, it is a real change.
    let wasStored = update.writes.contains { holdsFreshValue($0.old, $0.new) }
    if !wasStored,
      let index = candidates.first(where: { holdsFreshValue(old.fields[$0], new.fields[$0]) })
    {
      return (index, .freshValueWaste)
    }
    guard !comparison.components.isEmpty, let index = candidates.first,
      fields[index].wrapper != .binding
    else { return nil }
    if comparison.rule == .closure {
      return interpreter.areSame(old.fields[index], new.fields[index])
        ? (index, .closureWaste) : nil
    }
    var sameContents = Sameness(in: interpreter, firstNewCell: 0)
    let isRebuilt =
      [.identity, .storage].contains(comparison.rule)
      && sameContents.holds(old.fields[index], new.fields[index])
    let wasWritten = update.writes.contains { interpreter.areSame($0.new, new.fields[index]) }
    return isRebuilt && !wasWritten ? (index, .referenceWaste) : nil
  }
}
