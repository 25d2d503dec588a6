import DiffModel

// The verdicts that a trace gives on a step: stale, reset, wasted, and the hazards. Each is stated again here.
extension Invariant {
  static let stalenessIsReported: Invariant = Invariant(
    name: "staleness-is-reported",
    claim:
      "A view is called stale just when its output differs from the oracle's.",
    aim: Aim(with: [.partialEquality, .buttons], without: .representables).mixing(
      [.storage, .untracked, .closures], [.environment, .boxes],
      [.customModifiers, .constantRanges], [.effects, .structs]
    ),
    period: 4
  ) { exam in
    guard !exam.program.types.contains(where: { $0.role == .representable }) else { return }
    exam.readingSource { simulation in
      for frame in exam.transcript.frames {
        try exam.checkStaleness(
          of: frame.shown, beside: frame.views[0].after, in: frame, simulation)
      }
    }
  }

  static let blameIsFair: Invariant = Invariant(
    name: "blame-is-fair",
    claim:
      "The view that is blamed for staleness has kept an old value or an old row, or has missed a change.",
    aim: Aim(
      with: [.partialEquality, .structs, .lists],
      allowing: [.buttons, .childState, .modifiers, .customModifiers]
    )
  ) { exam in
    guard !exam.program.types.contains(where: { $0.role == .representable }) else { return }
    for frame in exam.transcript.frames {
      for stale in frame.staleness { exam.checkBlame(for: stale, in: frame) }
    }
  }

  static let resetsAreReported: Invariant = Invariant(
    name: "resets-are-reported",
    claim:
      "A reset is reported for each view with state that is destroyed while one of its type is built in its place.",
    aim: Aim(with: [.childState, .ids, .branches]).mixing([.lists, .structs])
  ) { exam in
    guard let simulation = exam.transcript.simulation else { return }
    for step in exam.transcript.steps {
      let due = Lifetimes(in: step, of: simulation).resets
      let reported = step.resets.map(\.built.type).sorted()
      guard !due.isEmpty || !reported.isEmpty else { continue }
      exam.expect(
        due == reported, in: step.last,
        "\(reported.count.counting("reset")) \(reported.count == 1 ? "is" : "are") reported, and the screens show \(due.count)"
      )
    }
  }

  static let hazardsAreReported: Invariant = Invariant(
    name: "hazards-are-reported",
    claim: "A step reports each hazard that it plainly shows, and none that it cannot have.",
    aim: Aim(with: [.chains, .childState]).mixing(
      [.untracked, .observableObjects], [.partialEquality, .structs], [.freshValues, .lists],
      [.branches, .customModifiers], [.closures, .boxes]),
    period: 4, depth: .hazards
  ) { exam in
    guard let simulation = exam.transcript.simulation else { return }
    for step in exam.steps {
      let due = DueHazards(in: step, of: simulation)
      for oneOf in due.demanded {
        let names = oneOf.map(\.rawValue).sorted().joined(separator: " or ")
        exam.expect(
          !oneOf.isDisjoint(with: step.hazards), in: step.last,
          "the step shows \(names), and that is not reported")
      }
      let wrong = step.hazards.subtracting(due.allowed).map(\.rawValue).min()
      exam.refute(
        unless: wrong == nil, in: step.last,
        "\(wrong ?? "") is reported, and the step does not show it")
    }
  }

  static let wastedRunsAreReported: Invariant = Invariant(
    name: "wasted-runs-are-reported",
    claim:
      "A run is called wasted just when nothing under it looks or acts otherwise, and no effect there runs.",
    profiles: .allButEager, aim: Aim(with: [.closures, .buttons]).mixing(.modifiers), period: 4
  ) { exam in
    exam.readingSource { simulation in
      for step in exam.transcript.steps {
        let due = try step.updates.flatMap { frame in
          try frame.live.filter {
            try exam.isWasted($0, in: frame, ofStepEndingWith: step.last, simulation)
          }
        }.map(\.view.identity.index)
        let reported = step.wasted.map(\.identity.index)
        let runs = step.updates.flatMap(\.update.runs).filter {
          !exam.program.types[$0.type].isPlaceholder
        }
        exam.refute(
          unless: step.update.runs.map(\.identity) == runs.map(\.identity), in: step.last,
          "a step's runs are not those of its updates")
        guard !due.isEmpty || !reported.isEmpty else { continue }
        exam.expect(
          due.sorted() == reported.sorted(), in: step.last,
          "\(reported.count.counting("run")) \(reported.count == 1 ? "is" : "are") called wasted, and the screens show \(due.count)"
        )
      }
    }
  }
}

extension Examination {
  /// Whether two actions would write and print the same, by the second evaluator.
  private func actAlike(
    _ first: Closure?, _ second: Closure?, in frame: UpdateFacts, _ simulation: Simulation
  ) throws -> Bool {
    guard let first, let second, first !== second else { return first === second }
    let outcomes = try [first, second].map {
      try SourceReader(simulation, at: frame.heap, screen: frame.shown).consequences(of: $0)
    }
    return outcomes[0] == outcomes[1]
  }

  private func actAlike(
    _ first: Placement, _ second: Placement, in frame: UpdateFacts, _ simulation: Simulation
  ) throws -> Bool {
    func actions(of placement: Placement) -> [Closure?] {
      [placement.primitive?.action] + Style.modifiers(of: placement.context.style).map(\.action)
    }
    return try zip(actions(of: first), actions(of: second)).allSatisfy {
      try actAlike($0, $1, in: frame, simulation)
    }
  }

  fileprivate func checkStaleness(
    of shown: RenderedView, beside expected: RenderedView, in frame: UpdateFacts,
    _ simulation: Simulation
  ) throws {
    var due: Set<Mismatch.Kind> = []
    let isAligned = shown.placements.elementsEqual(expected.placements) {
      $0.path == $1.path && $0.view?.value.type == $1.view?.value.type
    }
    if !isAligned || expected.failure != nil { due.insert(.structure) }
    for (index, mine) in shown.placements.enumerated() {
      guard let match = expected.index(of: mine.path, near: index),
        shown.children[index]?.type == expected.children[match]?.type
      else { continue }
      let theirs = expected.placements[match]
      if !Style.lookAlike(mine.context.style, theirs.context.style)
        || theirs.primitive.flatMap({ mine.primitive?.looksLike($0) }) == false
      {
        due.insert(.content)
      }
      if try !actAlike(mine, theirs, in: frame, simulation) { due.insert(.action) }
      if let child = shown.children[index], let other = expected.children[match] {
        try checkStaleness(of: child, beside: other, in: frame, simulation)
      }
    }
    for (mine, theirs) in zip(shown.effects, expected.effects)
    where mine.path == theirs.path && mine.effect.kind != .receive {
      guard let old = mine.effect.value, let new = theirs.effect.value,
        !transcript.areSame(old, new)
      else { continue }
      let reader = SourceReader(simulation, at: frame.heap)
      if try !reader.areEqual(reader.meaning(old), reader.meaning(new)) { due.insert(.action) }
    }
    let reported = Set(frame.staleness.filter { $0.shown === shown }.map(\.mismatch.kind))
    guard !due.isEmpty || !reported.isEmpty else { return }
    let kind = due.symmetricDifference(reported).map(\.rawValue).min() ?? ""
    expect(
      due == reported, in: frame,
      "\(program.types[shown.type].name) is \(due.isSubset(of: reported) ? "wrongly" : "not") said to have stale \(kind)"
    )
  }

  /// The culprit is the view itself or is above it, and has kept an old value or missed a change.
  fileprivate func checkBlame(for stale: Staleness, in frame: UpdateFacts) {
    let way =
      frame.live.first { $0.view === stale.shown }.map {
        Array(sequence(first: $0, next: \.parent))
      } ?? []
    func hasKeptOldValue(_ live: LiveView) -> Bool {
      live.type.fields.contains { $0.wrapper == .environment }
        || live.placement?.view.map {
          !transcript.areSame(.record($0.value), .record(live.view.value))
        } == true
    }
    func hasMissedChange(_ live: LiveView) -> Bool {
      !live.view.outgrownRanges.isEmpty
        || live.view.reads.contains {
          !transcript.areSame($0.value, frame.heap.value(writtenTo: $0.address))
        }
    }
    func hasKeptOldRow(_ live: LiveView) -> Bool {
      let contexts = live.view.placements.map(\.context) + live.view.effects.map(\.context)
      return (contexts.map(\.row) + [live.placement?.context.row]).compactMap(\.self).contains {
        sequence(first: $0, next: \.outer).contains { row in
          !transcript.areSame(row.element, row.offered ?? row.element)
            || row.closures.map(transcript.areSame) == false
        }
      }
    }
    // A row that draws nothing is not on the screen, so only the skip shows that it was kept.
    func mayHaveKeptEmptyRow(_ live: LiveView) -> Bool {
      stale.mismatch.kind == .structure
        && sequence(first: frame, next: \.previous).contains { earlier in
          earlier.update.skippedRows.contains { $0.view == live.view.identity }
        }
    }
    let isFair = way.first { $0.view === stale.culprit }.map { culprit in
      switch stale.reason {
      case .missedChange: hasMissedChange(culprit) || mayHaveKeptEmptyRow(culprit)
      case .keptOldValue: hasKeptOldValue(culprit)
      case .keptOldRow: hasKeptOldRow(culprit)
      }
    }
    expect(
      isFair == true, in: frame,
      "\(program.types[stale.culprit.type].name) is blamed, and has not fallen behind")
    let above = way.drop { $0.view !== stale.culprit }
    let named = above.prefix(1) + way.prefix(1) + above.filter { $0.type.role != .modifier }
    expect(
      stale.blamed === named.first(where: \.type.isWritten)?.type, in: frame,
      "\(stale.blamed.name) is named, and is not the view to blame")
    expect(
      frame.staleness.count { $0.shown === stale.shown && $0.mismatch == stale.mismatch } == 1,
      in: frame,
      "one difference in \(program.types[stale.shown.type].name) is reported twice")
  }

  fileprivate func isWasted(
    _ live: LiveView, in frame: UpdateFacts, ofStepEndingWith last: UpdateFacts,
    _ simulation: Simulation
  ) throws -> Bool {
    guard live.didRun, live.type.isWritten, let before = live.before,
      ScreenDiff(
        from: ScreenDiff.primitives(under: before), to: ScreenDiff.primitives(under: live.view)
      ).isEmpty
    else { return false }
    let (old, new) = (before.allViews, live.view.allViews)
    let hasEffects = frame.update.effects.contains { run in
      run.cause != .received && (old + new).contains { $0.identity == run.view }
    }
    return try !hasEffects
      && new.allSatisfy { view in
        guard let earlier = old.first(where: { $0.identity == view.identity }), earlier !== view
        else { return true }
        return try view.placements.enumerated().allSatisfy { index, placement in
          try earlier.index(of: placement.path, near: index).map {
            try actAlike(earlier.placements[$0], placement, in: last, simulation)
          } ?? true
        }
      }
  }
}
