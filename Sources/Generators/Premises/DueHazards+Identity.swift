import DiffModel

// Ids that repeat or do not last, and state that is lost or ends up in the wrong place.
extension DueHazards {
  mutating func judgeIdentities() {
    let hasRows = step.updates.contains { frame in
      frame.live.contains { $0.view.placements.contains { $0.context.row != nil } }
    }
    // Rows that draw nothing, or that are stored and never placed, have ids too.
    allow(.duplicateIDs)
    if program.types.contains(where: \.mayHashEqualValuesApart) { allow(.inconsistentHash) }
    if simulation.sawFreshness || program.hasProperty(where: { $0 == .uuid }) { allow(.unstableID) }
    if program.environmentKeys.contains(where: \.isMadeByEachReader) { allow(.recreatedModel) }
    if hasRows { allow(.stateOnWrongRow) }
    for frame in step.updates {
      for live in frame.live where live.didRun {
        if hasDuplicateRows(live, in: frame) { demand(.duplicateIDs) }
        judgeNewObjects(of: live, in: frame)
        if hasFreshID(live) { demand(.unstableID) }
      }
      if !frame.update.deaths.isEmpty { allow(.lostState) }
    }
    guard step.updates.count == 1, let before = step.last.previous else { return }
    // What is under an id that is made afresh is put down to that id.
    if !simulation.sawFreshness, losesState(since: before) { demand(.lostState) }
    if hasStateOnWrongRow { demand(.stateOnWrongRow) }
  }

  /// Whether a body that was given no content has just built a row with the id of an earlier one.
  private func hasDuplicateRows(_ live: LiveView, in frame: UpdateFacts) -> Bool {
    frame.update.skippedRows.isEmpty && !live.type.showsGivenContent
      && live.view.placements.contains { placement in
        simulation.components(of: placement.path).contains {
          $0.kind == .occurrence && $0.value > 0
        }
      }
  }

  private mutating func judgeNewObjects(of live: LiveView, in frame: UpdateFacts) {
    guard let before = live.before, live.visit?.comparison?.isEqual == false else { return }
    for (index, field) in live.type.fields.enumerated() {
      guard case .object(let new) = live.view.value.fields[index],
        !interpreter.areSame(before.value.fields[index], .object(new))
      else { continue }
      allow(.recreatedModel)
      if field.wrapper == .observedObject, new >= frame.update.firstNewCell,
        live.parent?.type.showsGivenContent == false, isMadeInline(field, by: live.parent)
      {
        demand(.recreatedModel)
      }
    }
  }

  /// Whether every argument for a property in a parent's source is a call of an initialiser.
  private func isMadeInline(_ field: FieldInfo, by parent: LiveView?) -> Bool {
    let given = (parent?.type.expressions ?? []).flatMap { expr -> [Argument] in
      guard case .call(_, let arguments) = expr.kind else { return [] }
      return arguments.filter { $0.label == field.name }
    }
    return !given.isEmpty
      && given.allSatisfy { $0.value == Expr.name(program.name(of: field.type)).call() }
  }

  /// Whether a view's one `.id` is a `UUID()`, and something under it has just been replaced.
  private func hasFreshID(_ live: LiveView) -> Bool {
    guard let before = live.before, !live.type.showsGivenContent else { return false }
    func isUnderID(_ placement: Placement) -> Bool {
      placement.primitive != nil && placement.context.row == nil && placement.context.key?.id != nil
    }
    guard before.placements.contains(where: isUnderID),
      live.view.placements.contains(where: isUnderID)
    else { return false }
    let ids = live.type.expressions.compactMap(\.modifierCall).filter { $0.1 == "id" }
    return ids.count == 1 && ids[0].2.first?.value == Expr.name("UUID").call()
  }

  /// Whether the step is a tap on a button inside a view, and on no other.
  private func isTap(inside view: RenderedView, of screen: RenderedView) -> Bool {
    guard step.number > 0, case .tap(let title) = program.scenario.steps[step.number - 1].action
    else { return false }
    func titled(in view: RenderedView) -> [Primitive] {
      view.allViews.flatMap(\.placements).compactMap(\.primitive).filter { $0.text == title }
    }
    // A tap on a text goes to a gesture, which may be outside the view.
    return titled(in: screen).count == 1 && titled(in: view).contains { $0.action != nil }
  }

  /// Whether a child with state has ended, and one of its type has begun in another arm of the same branch,
  /// or under another `.id` that its own button has brought about.
  private func losesState(since before: UpdateFacts) -> Bool {
    /// Where the view is in the nearest body that is no modifier's.
    func place(of live: LiveView, missingFrom other: UpdateFacts) -> (Identity, [PathComponent])? {
      let way = Array(sequence(first: live, next: \.parent))
      guard live.type.role == .view, live.type.isWritten,
        live.type.fields.contains(where: {
          $0.wrapper == .state && $0.storage == nil && !$0.isKeptOutside
        }),
        let top = way.dropFirst().firstIndex(where: { $0.type.contentKey == nil }),
        let placement = way[top - 1].placement,
        way[..<top].allSatisfy({ $0.placement?.context.row == nil }),
        other.live.contains(where: { $0.view.identity == way[top].view.identity }),
        !other.live.contains(where: { $0.view.identity == way[top - 1].view.identity })
      else { return nil }
      return (way[top].view.identity, simulation.components(of: placement.path))
    }
    return step.update.deaths.count < 64
      && before.live.contains { old in
        guard let (survivor, oldPath) = place(of: old, missingFrom: step.last) else { return false }
        return step.last.live.contains { new in
          guard new.type === old.type, let (other, newPath) = place(of: new, missingFrom: before),
            let fork = zip(oldPath, newPath).first(where: {
              $0.kind != $1.kind || $0.value != $1.value
            })
          else { return false }
          guard survivor == other, fork.0.kind == fork.1.kind else { return false }
          return fork.0.kind == .branch
            || (fork.0.kind == .id && isTap(inside: old.view, of: before.shown))
        }
      }
  }

  /// Whether a row that is keyed by its index, and whose state has changed, now has another row's value.
  private var hasStateOnWrongRow: Bool {
    let rows = step.last.live.filter {
      $0.placement?.context.row?.source.isKeyedByIndex == true && $0.before != nil
        && $0.visit?.comparison?.isEqual == false
    }
    func areSame(_ first: RenderedView?, _ second: RenderedView) -> Bool {
      first.map { interpreter.areSame(.record($0.value), .record(second.value)) } == true
    }
    return rows.contains { row in
      let hasChangedState = zip(row.view.value.fields, row.view.installed.fields).contains {
        guard case .int(let initial) = $0, case .cell(let cell) = $1 else { return false }
        return heap[cell].kind == .state && interpreter.field(of: heap[cell]).isPrivatelySet
          && row.type.initializers.isEmpty && heap[cell].value.asInt != initial
      }
      return hasChangedState && !areSame(row.before, row.view)
        && rows.contains {
          $0.parent === row.parent && areSame($0.before, row.view) && !areSame($0.before, $0.view)
        }
    }
  }
}

extension TypeInfo {
  /// Whether its hash may take in something that its `==` does not.
  var mayHashEqualValuesApart: Bool {
    guard isHashable, !equality.isSynthesized else { return false }
    let members = declarations.flatMap(\.members)
    func names(in member: Declaration?) -> Set<String>? {
      member?.function.map { Set($0.body.expressions.compactMap(\.lastName)) }
    }
    let hashed = names(in: members.first { $0.name == "hash" }) ?? Set(fields.map(\.name))
    let compared = names(in: members.first(where: \.isEquality)) ?? []
    return fields.contains { hashed.contains($0.name) && !compared.contains($0.name) }
  }
}
