/// One input of a view that compared unequal to the last.
package struct UnequalInput {
  package enum Kind {
    /// It is, or holds, a closure that was made again.
    case closure
    /// An object, a box or an array that holds the same as the last, and is compared by identity.
    case rebuilt
    /// It holds a `UUID` or a `Date` that a body made.
    case fresh
    /// It is really another value.
    case changed
  }

  package let field: FieldInfo
  package let old: Value
  package let new: Value
  package let comparison: Comparison
  package let kind: Kind
}

extension Simulation {
  /// All the inputs that kept a view from being skipped. The comparison itself stops at the first.
  package func unequalInputs(of visit: Visit) -> [UnequalInput] {
    guard visit.comparison?.isEqual == false, let (old, new) = visit.values else { return [] }
    interpreter.beginBudget()
    let pair = ScenarioPair(.record(old), .record(new), as: .declared(visit.type), in: interpreter)
    guard case .members(let members)? = try? pair.anatomy() else { return [] }
    return members.compactMap { member in
      guard let field = program.types[visit.type].fields.first(where: { $0.name == member.name }),
        let comparison = try? engine.gates.comparator.compareMembers([member]), !comparison.isEqual
      else { return nil }
      return UnequalInput(
        field: field, old: member.pair.old, new: member.pair.new, comparison: comparison,
        kind: kind(of: member.pair, in: field, unequal: comparison))
    }
  }

  private func kind(of pair: ScenarioPair, in field: FieldInfo, unequal comparison: Comparison)
    -> UnequalInput.Kind
  {
    // A fresh value is one that a body made; after a step that stored one, it is a real change.
    if holdsFreshValue(pair.old, pair.new),
      !update.writes.contains(where: { holdsFreshValue($0.old, $0.new) })
    {
      return .fresh
    }
    let isInCapture = comparison.components.contains {
      if case .capture = $0 { true } else { false }
    }
    if comparison.rule == .closure || isInCapture { return .closure }
    var sameContents = Sameness(in: interpreter, firstNewCell: .min)
    let isRebuilt =
      field.wrapper != .binding && [.identity, .storage].contains(comparison.rule)
      && sameContents.holds(pair.old, pair.new)
    let wasWritten = update.writes.contains { interpreter.areSame($0.new, pair.new) }
    return isRebuilt && !wasWritten ? .rebuilt : .changed
  }

  private func holdsFreshValue(_ old: Value, _ new: Value, depth: Int = 0) -> Bool {
    switch (old, new) {
    case (.uuid, .uuid), (.date, .date): !interpreter.areSame(old, new)
    case (.present(let a), .present(let b)): holdsFreshValue(a, b, depth: depth)
    case (.record(let a), .record(let b)) where depth < 4:
      zip(a.fields, b.fields).contains { holdsFreshValue($0, $1, depth: depth + 1) }
    case (.array(let a), .array(let b)) where depth < 4:
      zip(a.elements, b.elements).contains { holdsFreshValue($0, $1, depth: depth + 1) }
    default: false
    }
  }

  /// The `ObservableObject` that a trigger came from, if the view did not read what was written.
  package func objectNotRead(by visit: Visit, thatSent trigger: Trigger) -> Address? {
    guard case .write(let address) = trigger, interpreter.heap[address].kind == .published,
      !visit.reads.contains(where: { $0.address == address })
    else { return nil }
    return interpreter.heap.object(holding: address)
  }

  /// What one of a view's wrappers gave before a run, and what it gives in it.
  package func values(of field: FieldInfo, around visit: Visit) -> (old: Value, new: Value)? {
    guard let old = visit.installedBefore, let new = visit.body?.view else { return nil }
    return (old.fields[field.reference.index], new.fields[field.reference.index])
  }

  /// The property by which a view observes an object.
  package func observer(of object: Address, in visit: Visit) -> FieldInfo? {
    zip(program.types[visit.type].fields, visit.installedBefore?.fields ?? []).first {
      $0.observesObject && interpreter.areSame($1, .object(object))
    }?.0
  }
}
