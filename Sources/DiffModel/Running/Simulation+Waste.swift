// The hazards that cost work, and leave the screen right.
extension Simulation {
  /// A body with this many primitives of its own is worth splitting.
  private static let monolithicPrimitives: Int = 10

  func wasteSightings() throws -> [Sighting] {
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
      if let cost = visit.cost {
        found.append(
          Sighting(
            hazard: .costlyBody, view: type, origin: cost.origin,
            evidence: .waste(visit, input: nil)))
      }
      if visit.triggers.isEmpty, let comparison = visit.comparison, let (old, new) = visit.values {
        if let (index, hazard) = wastefulInput(comparison, old, new) {
          note(hazard, visit, type.fields[index])
        }
      } else if visit.comparison?.isEqual != false, let view = views[visit.identity] {
        let unread = visit.triggers.compactMap { trigger -> Address? in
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
    guard !comparison.components.isEmpty, let index = candidates.first else { return nil }
    if comparison.rule == .closure {
      return interpreter.areSame(old.fields[index], new.fields[index])
        ? (index, .closureWaste) : nil
    }
    guard fields[index].wrapper != .binding else { return nil }
    var sameContents = Sameness(in: interpreter, firstNewCell: .min)
    let isRebuilt =
      [.identity, .storage].contains(comparison.rule)
      && sameContents.holds(old.fields[index], new.fields[index])
    let wasWritten = update.writes.contains { interpreter.areSame($0.new, new.fields[index]) }
    return isRebuilt && !wasWritten ? (index, .referenceWaste) : nil
  }
}
