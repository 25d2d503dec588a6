// Whether one run of a body came to anything new.
extension Simulation {
  /// Whether nothing that a body itself draws or does has changed, though a child's input may have.
  ///
  /// That is wider than ``wastedRuns()``, which asks the same of all that is under the view. Whatever
  /// is given to undeclared code may be drawn, so a run that gives it something new is not needless.
  package func isNeedless(_ run: BodyRun) -> Bool {
    givesTheSame(run.visit) && run.hosts.allSatisfy(givesTheSame) && !startsStateAnew(run.visit)
  }

  /// A view that copies an input into its state shows that input, and keeps the copy up to date in some way of its own.
  private func startsStateAnew(_ visit: Visit) -> Bool {
    unequalInputs(of: visit).contains { $0.kind == .changed && $0.field.wrapper == .state }
  }

  private func givesTheSame(_ visit: Visit) -> Bool {
    guard let old = visit.earlierBody, let new = visit.body,
      old.placements.count == new.placements.count
    else { return false }
    // What a platform view makes of something new cannot be told, nor what a task will give it later.
    if new.drawing != nil, new.leavesWorkForLater || isGivenSomethingNew(visit) { return false }
    return zip(old.placements, new.placements).allSatisfy(drawTheSame)
      && old.controls.elementsEqual(new.controls) { interpreter.areSame($0.value, $1.value) }
      && old.outsideCalls.elementsEqual(new.outsideCalls, by: isGivenTheSame)
      && old.effects.elementsEqual(new.effects) { haveSamePurpose($0.effect, $1.effect) }
      && zip(old.placements, new.placements).allSatisfy(doTheSame)
  }

  /// How many of its primitives and children a run has added, or draws differently.
  package func changedPlacements(of run: BodyRun) -> Int {
    let earlier = Dictionary(grouping: run.earlierPlacements, by: \.path)
    return run.placements.count { new in
      earlier[new.path]?.contains { drawTheSame($0, new) } != true
    }
  }

  /// Whether the sort, the filter or the like in a run came to the same as the time before.
  package func repeatsCost(_ visit: Visit) -> Bool {
    guard let old = visit.earlierBody?.cost, let new = visit.cost else { return false }
    return old.origin.position == new.origin.position && interpreter.areSame(old.result, new.result)
  }

  private func isGivenSomethingNew(_ visit: Visit) -> Bool {
    let (before, now) = (visit.earlierBody?.reads ?? [], visit.reads)
    return !before.elementsEqual(now) { interpreter.areSame($0.value, $1.value) }
      || unequalInputs(of: visit).contains { $0.kind == .changed }
  }

  private func drawTheSame(_ old: Placement, _ new: Placement) -> Bool {
    guard old.path == new.path, Style.drawTheSame(old.context.style, new.context.style) else {
      return false
    }
    guard let before = old.primitive, let after = new.primitive else {
      return old.view?.value.type == new.view?.value.type
    }
    return before.drawsTheSame(as: after)
  }

  private func doTheSame(_ old: Placement, _ new: Placement) -> Bool {
    let modifiers = zip(
      Style.modifiers(of: old.context.style), Style.modifiers(of: new.context.style))
    return doTheSame(old.primitive?.action, new.primitive?.action)
      && holdTheSame(old.primitive?.term, new.primitive?.term)
      && modifiers.allSatisfy { doTheSame($0.action, $1.action) && holdTheSame($0.term, $1.term) }
  }

  private func haveSamePurpose(_ old: Effect, _ new: Effect) -> Bool {
    old.kind == new.kind && interpreter.areSame(old.watched ?? .void, new.watched ?? .void)
      && doTheSame(old.action, new.action)
  }

  private func isGivenTheSame(_ old: Term, _ new: Term) -> Bool {
    (try? outside.digest(of: .term(old)) == outside.digest(of: .term(new))) == true
      && holdTheSame(old, new)
  }

  /// A drawing passes over the objects and the closures in a term.
  private func holdTheSame(_ old: Term?, _ new: Term?) -> Bool {
    guard let old, let new else { return true }
    return old.leaves.elementsEqual(new.leaves) { before, after in
      switch (before, after) {
      case (.closure(let first), .closure(let second)): doTheSame(first, second)
      case (.object(let first), .object(let second)): first == second && !wasWritten(object: first)
      default: true
      }
    }
  }

  private func wasWritten(object: Address) -> Bool {
    let properties = program.types[interpreter.heap[object].type].fields.indices
    return update.writes.contains { write in
      properties.contains { Heap.address(ofProperty: $0, in: object) == write.address }
    }
  }

  /// Two actions that cannot be tried are taken to differ.
  private func doTheSame(_ old: Closure?, _ new: Closure?) -> Bool {
    interpreter.beginBudget()
    return (try? interpreter.haveSameEffect(old, new)) == true
  }
}
