import DiffModel

// Why a run was for nothing.
extension DueHazards {
  mutating func judgeWaste() {
    for visit in step.wasted {
      if visit.cost != nil { demand(.costlyBody) }
      if visit.triggers.isEmpty {
        judgeInput(of: visit)
      } else if visit.comparison?.isEqual != false,
        visit.triggers.allSatisfy({ isUnread($0, by: visit) })
      {
        demand(.wholeObjectWaste)
      }
    }
    for frame in step.updates {
      for live in frame.live
      where live.before != nil && live.visit?.commits.count == 1 && live.didRun {
        let primitives = live.view.placements.count { $0.primitive != nil }
        if primitives >= 10, live.type.isWritten { demand(.monolithicBody) }
        if primitives >= 10 { allow(.monolithicBody) }
      }
    }
  }

  /// Whether a trigger is a write to a published property that the body does not read.
  private func isUnread(_ trigger: Trigger, by visit: Visit) -> Bool {
    guard case .write(let address) = trigger else { return false }
    return heap[address].kind == .published && visit.reads.allSatisfy { $0.address != address }
  }

  private mutating func judgeInput(of visit: Visit) {
    guard let comparison = visit.comparison, let values = visit.values else { return }
    // A view's own `==` does not say which input it found unequal.
    guard case .member(let name)? = comparison.components.last,
      let index = program.types[visit.type].fields.firstIndex(where: { $0.name == name })
    else { return allow(.closureWaste, .referenceWaste, .freshValueWaste) }
    let (old, new) = (values.old.fields[index], values.new.fields[index])
    let writesOnlyNumbers = step.update.writes.allSatisfy {
      if case .int = $0.new { true } else { false }
    }
    let isInClosure =
      comparison.rule == .closure
      || comparison.components.contains { if case .capture = $0 { true } else { false } }
    if let depth = depthOfFreshValue(old, new) {
      if writesOnlyNumbers, depth <= 3 { return demand(.freshValueWaste) }
      allow(.freshValueWaste, .closureWaste, .referenceWaste)
    } else if isInClosure {
      guard interpreter.areSame(old, new) else { return }
      // Inputs are judged when the step is over, and two objects may have become equal by then.
      if step.updates.count > 1, program.types.contains(where: { $0.isClass && $0.isEquatable }) {
        return allow(.closureWaste)
      }
      demand(.closureWaste)
    } else if [.identity, .storage].contains(comparison.rule) {
      if writesOnlyNumbers, holdTheSame(old, new) { return demand(.referenceWaste) }
      allow(.referenceWaste)
    }
  }

  /// How many structs and lists are around a `UUID` or a `Date` that differs. Nil if none does.
  private func depthOfFreshValue(_ old: Value, _ new: Value) -> Int? {
    func nearest(_ first: [Value], _ second: [Value]) -> Int? {
      zip(first, second).compactMap(depthOfFreshValue).min().map { $0 + 1 }
    }
    return switch (old, new) {
    case (.uuid(let a), .uuid(let b)): a == b ? nil : 0
    case (.date(let a), .date(let b)): a == b ? nil : 0
    case (.present(let a), .present(let b)): depthOfFreshValue(a, b)
    case (.record(let a), .record(let b)): nearest(a.fields, b.fields)
    case (.array(let a), .array(let b)): nearest(a.elements, b.elements)
    default: nil
    }
  }

  /// Whether two values are made of the same numbers. Objects count by what they hold, if that is constant.
  private func holdTheSame(_ old: Value, _ new: Value) -> Bool {
    switch (old, new) {
    case (.present(let a), .present(let b)): holdTheSame(a, b)
    case (.array(let a), .array(let b)): a.elements.elementsEqual(b.elements, by: holdTheSame)
    case (.record(let a), .record(let b)):
      a.type == b.type && a.fields.elementsEqual(b.fields, by: holdTheSame)
    case (.object(let a), .object(let b)) where a != b:
      heap[a].type == heap[b].type
        && program.types[heap[a].type].fields.enumerated().allSatisfy { index, field in
          !field.isMutable && holdTheSame(heap[a + 1 + index].value, heap[b + 1 + index].value)
        }
    case (.object, .object): true
    default: old.isScalar(equalTo: new)
    }
  }
}
