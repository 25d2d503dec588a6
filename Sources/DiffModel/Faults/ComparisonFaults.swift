extension Fault {
  static let comparisonFaults: [Fault] = [
    Fault("skip-last-field", SkipLastField.self, "The last member of a struct is not compared."),
    Fault(
      "first-eight-members", FirstEightMembers.self,
      "Only the first eight members of a struct are compared."),
    Fault(
      "ignore-setter", IgnoreSetter.self, "A Binding(get:set:) is compared by its getter alone."),
    Fault(
      "optionals-are-not-plain", OptionalsAreNotPlain.self,
      "An optional of plain data is compared by its ==."),
    Fault("ignore-equatable", IgnoreEquatable.self, "A struct's own == is never used."),
    Fault(
      "compare-class-contents", CompareClassContents.self,
      "Objects are compared by their contents, not their identity."),
    Fault("closures-always-equal", ClosuresAlwaysEqual.self, "Any two closures are equal."),
    Fault(
      "closures-never-equal", ClosuresNeverEqual.self,
      "A closure made again is unequal, even if it captures nothing."),
    Fault(
      "compare-to-depth-two", CompareToDepthTwo.self,
      "Anything more than two members deep is taken to be equal."),
    Fault(
      "arrays-by-count", ArraysByCount.self,
      "Arrays that are not Equatable are equal if their counts are."),
    Fault(
      "ignore-optional-payload", IgnoreOptionalPayload.self,
      "Optionals are compared by their case alone."),
    Fault("ignore-equatable-modifier", IgnoreEquatableModifier.self, ".equatable() does nothing."),
    Fault(
      "keep-new-value-on-skip", .comparison, KeepNewValueOnSkip.self,
      "A skipped view takes the new value."),
    Fault(
      "keep-old-value-on-run", .comparison, KeepOldValueOnRun.self,
      "A view that is both unequal and invalidated runs with its old value."),
    Fault(
      "once-equal-always-equal", .comparison, OnceEqualAlwaysEqual.self,
      "After == has skipped a view, it never takes a new value."),
    Fault(
      "modifiers-never-equal", ModifiersNeverEqual.self, "A modifier runs whenever its caller does."
    ),
    Fault(
      "representables-always-equal", RepresentablesAlwaysEqual.self,
      "A representable is not updated for a new input."),
    Fault(
      "stored-content-always-equal", StoredContentAlwaysEqual.self,
      "Views that are stored in a property are not compared."),
    Fault("bindings-by-root", BindingsByRoot.self, "Bindings to two parts of one state are equal."),
    Fault(
      "passed-closure-is-remade", PassedClosureIsRemade.self,
      "A closure that is passed along counts as made again."),
    Fault(
      "first-capture-only", FirstCaptureOnly.self,
      "Only the first capture of a closure is compared."),
    Fault(
      "erased-views-by-type", ErasedViewsByType.self,
      "Two stored AnyViews are equal if they wrap one type."),
    Fault(
      "observed-object-by-identity", .comparison, misreading: .observedObjects,
      "The == of an @ObservedObject's class is never used."),
    Fault(
      "foreach-never-equal", .comparison, ForEachNeverEqual.self,
      "A ForEach builds its rows again whenever its body runs."),
    Fault(
      "ask-identical-data", .comparison, misreading: .askedEquality,
      ".equatable() reaches the == of plain data that has not changed."),
  ]
}

private typealias Rules = Comparator<ScenarioPair>

private final class SkipLastField: Rules {
  override func compareMembers(_ members: [Member<ScenarioPair>]) throws -> Comparison {
    try super.compareMembers(members.dropLast())
  }
}

private final class IgnoreEquatable: Rules {
  override func usesEquality(ofView pair: ScenarioPair, isUnderEquatable: Bool) -> Bool { false }

  override func usesEquality(ofValue pair: ScenarioPair) -> Bool {
    pair.interpreter.program.info(of: pair.type) == nil && super.usesEquality(ofValue: pair)
  }
}

private final class CompareClassContents: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    guard case .object(let old) = pair.old, case .object(let new) = pair.new, old != new,
      pair.depth < 8,
      let type = pair.interpreter.declaredType(of: pair.old),
      type === pair.interpreter.declaredType(of: pair.new)
    else { return try super.compareStructure(pair) }
    func value(_ index: Int, _ object: Address) -> Value {
      pair.interpreter.heap[Heap.address(ofProperty: index, in: object)].value
    }
    return try compareMembers(
      type.fields.enumerated().map {
        Member(name: $1.name, pair: pair.inner(value($0, old), value($0, new), $1.type))
      })
  }
}

private final class ClosuresAlwaysEqual: Rules {
  override func compareClosures(_ closures: ClosurePair<ScenarioPair>) -> Comparison {
    Comparison(isEqual: true, by: .closure)
  }
}

private final class ClosuresNeverEqual: Rules {
  override func compareClosures(_ closures: ClosurePair<ScenarioPair>) throws -> Comparison {
    if case .remade = closures {
      Comparison(isEqual: false, by: .closure)
    } else {
      try super.compareClosures(closures)
    }
  }
}

private final class CompareToDepthTwo: Rules {
  override func compareValue(_ pair: ScenarioPair) throws -> Comparison {
    pair.depth > 2 ? Comparison(isEqual: true, by: .members) : try super.compareValue(pair)
  }
}

private final class ArraysByCount: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    guard case .array(let old) = pair.old, case .array(let new) = pair.new else {
      return try super.compareStructure(pair)
    }
    return Comparison(isEqual: old.elements.count == new.elements.count, by: .storage)
  }
}

private final class IgnoreOptionalPayload: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    if case .payload = try pair.anatomy() {
      Comparison(isEqual: true, by: .members)
    } else {
      try super.compareStructure(pair)
    }
  }
}

private final class IgnoreEquatableModifier: Rules {
  override func usesEquality(ofView pair: ScenarioPair, isUnderEquatable: Bool) -> Bool {
    super.usesEquality(ofView: pair, isUnderEquatable: false)
  }
}

private final class KeepNewValueOnSkip: Gates {
  override func adoptsNewValue(of node: Node, after comparison: Comparison) -> Bool { true }
}

private final class KeepOldValueOnRun: Gates {
  override func adoptsNewValue(of node: Node, after comparison: Comparison) -> Bool {
    !comparison.isEqual && node.triggers.isEmpty
  }
}

private final class OnceEqualAlwaysEqual: Gates {
  private var frozen: Set<Int> = []

  override func adoptsNewValue(of node: Node, after comparison: Comparison) -> Bool {
    if comparison.isEqual, comparison.rule == .equatable { frozen.insert(node.serial) }
    return !comparison.isEqual && !frozen.contains(node.serial)
  }
}

private final class ModifiersNeverEqual: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    pair.interpreter.declaredType(of: pair.old)?.role == .modifier
      ? Comparison(isEqual: false, by: .members) : try super.compareStructure(pair)
  }
}

private final class RepresentablesAlwaysEqual: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    pair.interpreter.declaredType(of: pair.old)?.role == .representable
      ? Comparison(isEqual: true, by: .members) : try super.compareStructure(pair)
  }
}

private final class StoredContentAlwaysEqual: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    if case .content = pair.old {
      Comparison(isEqual: true, by: .members)
    } else {
      try super.compareStructure(pair)
    }
  }
}

private final class BindingsByRoot: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    guard case .binding(let old) = pair.old, case .binding(let new) = pair.new,
      old.location.root == new.location.root
    else { return try super.compareStructure(pair) }
    let moved = Value.binding(BindingValue(old.location, snapshot: new.snapshot))
    return try super.compareStructure(pair.inner(pair.old, moved, pair.type))
  }
}

private final class PassedClosureIsRemade: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    guard case .closure(let new) = pair.new else { return try super.compareStructure(pair) }
    let copy = Closure(function: new.function, captures: new.captures, maker: new.maker)
    return try super.compareStructure(pair.inner(pair.old, .closure(copy), pair.type))
  }
}

private final class FirstCaptureOnly: Rules {
  override func compareClosures(_ closures: ClosurePair<ScenarioPair>) throws -> Comparison {
    guard case .remade(let all) = closures else { return try super.compareClosures(closures) }
    let first = Captures(
      values: Array(all.values.prefix(1)), includeTrackedState: all.includeTrackedState,
      areSameLoneObject: all.areSameLoneObject, areUnchanged: all.areUnchanged)
    return try super.compareClosures(.remade(first))
  }
}

private final class ErasedViewsByType: Rules {
  override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
    guard case .content(.erased(let old)) = pair.old, case .content(.erased(let new)) = pair.new
    else { return try super.compareStructure(pair) }
    return Comparison(isEqual: old.type == new.type, by: .identity)
  }
}

private final class ForEachNeverEqual: Gates {
  override func keepsRows(ofForEach pair: ScenarioPair) -> Bool { false }
}

private final class FirstEightMembers: Comparator<ScenarioPair> {
  override func compareMembers(_ members: [Member<ScenarioPair>]) throws -> Comparison {
    try super.compareMembers(Array(members.prefix(8)))
  }
}

private final class IgnoreSetter: Comparator<ScenarioPair> {
  override func compareMembers(_ members: [Member<ScenarioPair>]) throws -> Comparison {
    try super.compareMembers(members.filter { $0.name != "set" })
  }
}

private final class OptionalsAreNotPlain: Comparator<ScenarioPair> {
  override func usesEquality(ofValue pair: ScenarioPair) -> Bool {
    pair.type.isOptional || super.usesEquality(ofValue: pair)
  }
}
