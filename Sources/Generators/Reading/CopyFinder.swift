import DiffModel

/// Finds the copies of an input that a step has certainly left behind, by reading the source.
///
/// It builds nothing, as the second oracle does, so it knows only a few shapes of view, and is
/// silent about any other.
struct CopyFinder {
  private let change: StepChange
  private let simulation: Simulation

  init(_ change: StepChange, in simulation: Simulation) {
    self.change = change
    self.simulation = simulation
  }

  /// The properties that hold them, and nil for a platform view.
  func copiesLeftBehind(from old: LiveView, in new: LiveView) -> [FieldInfo?] {
    // A hidden tab has yet to appear.
    guard change.step.last.shown.shownViews.contains(where: { $0 === new.view }) else { return [] }
    guard new.type.role != .representable else {
      return new.type.hasBinding ? [] : (try? platform(from: old, in: new)) ?? []
    }
    return new.type.fields.filter { isLeftBehind($0, from: old, in: new) }
  }

  // MARK: State

  private func isLeftBehind(_ field: FieldInfo, from old: LiveView, in new: LiveView) -> Bool {
    guard field.wrapper == .state, field.type == .int, field.storage == nil,
      case .cell(let cell) = new.view.installed.fields[field.reference.index], !change.wrote(cell),
      new.type.writtenBody.contains(where: { $0.isText(of: .name(field.name)) }),
      let (before, after) = givenSeeds(of: field, from: old, in: new)
        ?? copiedSeeds(of: field, from: old, in: new)
    else { return false }
    return before != after && change.step.last.heap[cell].value.asInt != after
  }

  /// The old and the new initial value of some state, if nothing but a tap could write it.
  private func givenSeeds(of field: FieldInfo, from old: LiveView, in new: LiveView) -> (Int, Int)?
  {
    let called = Set(
      new.type.writtenBody.expressions.compactMap(\.lastName).filter {
        $0.first?.isUppercase == true
      }
    )
    let hasModifiers = new.type.writtenBody.expressions.contains { $0.modifierCall != nil }
    // What comes through a binding may be the doing of the view's own button.
    guard !hasModifiers, new.view.effects.isEmpty, !new.type.hasBinding,
      called.isSubset(of: ["Text", "Button"])
    else {
      return nil
    }
    let seeds = [old.view.value, old.placement?.view?.value, new.placement?.view?.value]
      .compactMap { $0.flatMap { seed(in: $0.fields[field.reference.index]) } }
    return seeds.count == 3 && seeds[1] != seeds[2] ? (seeds[0], seeds[2]) : nil
  }

  /// What the view's one effect would copy to some state, from the old inputs and from the new.
  private func copiedSeeds(of field: FieldInfo, from old: LiveView, in new: LiveView) -> (Int, Int)?
  {
    let effects = new.view.allViews.flatMap(\.effects).map(\.effect).filter { $0.action != nil }
    guard let effect = effects.first, effects.count == 1, new.type.writtenBody.count == 1,
      [.appear, .task, .change(isInitial: true)].contains(effect.kind),
      let action = effect.action.flatMap({ simulation.program.functions[$0.function].syntax }),
      action.body.count == 1, action.captures.isEmpty,
      case .assign(Expr.name(field.name), nil, let source) = action.body[0].kind,
      let before = number(source, in: old, change.before),
      let after = number(source, in: new, change.step.last), keepsItsBindings(old, new)
    else { return nil }
    return (before, after)
  }

  /// The second oracle undoes the writes behind a binding only if that still points to the same place,
  /// and is not made of closures.
  private func keepsItsBindings(_ old: LiveView, _ new: LiveView) -> Bool {
    zip(old.view.value.fields, new.view.value.fields).allSatisfy {
      guard case (.binding(let first), .binding(let second)) = ($0, $1) else { return true }
      return first.location == second.location && simulation.interpreter.accessors(of: first) == nil
    }
  }

  private func seed(in initial: Value) -> Int? {
    if case .int(let number) = initial { number } else { nil }
  }

  /// Nil unless it comes from the view's inputs, its environment and the state behind its bindings.
  private func number(_ expr: Expr, in live: LiveView, _ frame: UpdateFacts) -> Int? {
    // It is read as an effect would, which sees what a binding points to and not what it carries.
    let reader = SourceReader(simulation, at: frame.heap, screen: frame.shown)
    let value = try? reader.evaluate(expr, in: ["self": .kept(.record(live.view.installed))])
    let isBoundState = reader.reads.allSatisfy { read in
      read.way == .throughBinding && frame.heap[read.address].kind == .state
        && live.type.fields.contains { $0.wrapper == .binding && $0.name == expr.identifier }
    }
    guard case .int(let number)? = value, isBoundState else { return nil }
    return number
  }

  // MARK: Representables

  private func platform(from old: LiveView, in new: LiveView) throws -> [FieldInfo?] {
    guard new.type.stateFields.isEmpty, let before = try built(old, change.before),
      let after = try built(new, change.step.last),
      let was = old.view.placements.first?.primitive,
      let live = new.view.placements.first?.primitive
    else { return [] }
    let reader = SourceReader(simulation, at: change.step.last.heap)
    func areSame(_ first: [Meaning], _ second: [Meaning]) throws -> Bool {
      var agreement = Agreement(reader, heap: reader.heap, firstNewCell: .min)
      return try agreement.holds(first, second)
    }
    let shown = (live.term?.arguments ?? []).dropFirst().map { reader.meaning($0.value) }
    let isViewBehind =
      try !areSame(before.made, after.made) && !areSame(before.settled, after.settled)
      && !areSame(shown, after.settled) && live.looksLike(was)
      && !change.step.update.commits.contains { $0.view == new.view.identity }
    var found: [FieldInfo?] = isViewBehind ? [nil] : []

    let representables = simulation.interpreter.representables
    guard let type = new.type.coordinator,
      case .object(let object)? = representables.coordinator(of: new.type, state: new.view.state)
    else { return found }
    for field in type.fields where type.prints(field) {
      guard let first = before.coordinator[field.name], let second = after.coordinator[field.name],
        field.type == .int, try !reader.areEqual(first, second),
        try !reader.areEqual(reader.stored(field, in: .kept(.object(object))), second)
      else { continue }
      found.append(field)
    }
    return found
  }

  /// What a new representable would draw. Nil unless that comes from its inputs alone.
  private func built(_ live: LiveView, _ frame: UpdateFacts) throws
    -> (made: [Meaning], settled: [Meaning], coordinator: [String: Meaning])?
  {
    let reader = SourceReader(simulation, at: frame.heap)
    let made = try reader.make(live.view.installed)
    var settled = made
    try reader.update(live.view.installed, &settled)
    guard reader.reads.isEmpty else { return nil }
    return (made.drawn.map(\.value), settled.drawn.map(\.value), made.coordinator)
  }
}

extension TypeInfo {
  fileprivate var hasBinding: Bool { fields.contains { $0.wrapper == .binding } }

  /// Whether one of its methods does nothing but print a property.
  fileprivate func prints(_ field: FieldInfo) -> Bool {
    declarations.flatMap(\.members).contains {
      $0.function?.body == [Expr.name("print").call(.name(field.name)).statement]
    }
  }
}
