import DiffModel

// Each of the engine's decisions, held to the rules on the values that it really had.
extension Invariant {
  static let comparisonsFollowTheRules: Invariant = Invariant(
    name: "comparisons-follow-the-rules",
    claim:
      "A child is compared just when its parent runs, and the outcome is the one that the four rules give.",
    aim: Aim(with: [.closures, .storedContent, .bindings]).mixing(
      [.richContent, .modifiers], [.richContent, .effects, .environment],
      [.richContent, .lists, .ids], [.richContent, .constantRanges], .childState,
      [.partialEquality, .optionals]
    ), period: 2
  ) { exam in
    guard let simulation = exam.transcript.simulation else { return }
    for frame in exam.updates {
      var compared = 0
      for live in frame.live {
        exam.refute(
          unless: live.visit == nil || live.didRun || live.visit?.comparison != nil, in: frame,
          "\(live.type.name) is listed, though it neither ran nor was compared")
        guard let before = live.before else { continue }
        if live.view !== before { compared += live.primitives(keptFrom: before) }
        guard live.parent?.didRun(live.placement?.context.builder) == true,
          let offer = live.placement?.view
        else {
          exam.refute(
            unless: live.visit?.comparison == nil, in: frame,
            "\(live.type.name) was compared, though its parent did not run")
          continue
        }
        let change = simulation.interpreter.looking(at: frame.heap) {
          ChangeFinder(.engines, in: simulation).change(ofView: before.value, into: offer)
        }
        if !change.certainly(.notCompared), !live.type.isPlaceholder { compared += 1 }
        guard change.differs != .maybe else {
          return exam.decline("a value is too large to compare")
        }
        let comparison = live.visit?.comparison
        exam.expect(
          comparison?.isEqual == (change.differs == .no)
            && comparison?.isUncertain == change.dependsOnOptimizer,
          in: frame,
          "\(live.type.name) was \(comparison?.description ?? "not compared"), which the rules do not say"
        )
      }
      exam.refute(
        unless: frame.update.visits.lazy.map(\.identity).elementsEqual(
          frame.live.lazy.compactMap(\.visit?.identity)),
        in: frame, "the views were not visited from the top of the screen down")
      exam.refute(
        unless: compared == frame.update.compared, in: frame, "the comparisons are miscounted")
    }
    for step in exam.transcript.steps {
      exam.refute(
        unless: step.update.compared == step.updates.reduce(0) { $0 + $1.update.compared },
        in: step.last,
        "a step's comparisons are not those of its updates")
    }
  }

  static let equalValuesAreDropped: Invariant = Invariant(
    name: "equal-values-are-dropped",
    claim: "A view, and an environment, keeps its old value just when the new one compares equal.",
    aim: Aim(
      with: [.environment, .partialEquality, .structs],
      allowing: [.equality, .lists, .observables, .childState, .modifiers]
    ), period: 2
  ) { exam in
    guard let simulation = exam.transcript.simulation else { return }
    var environment = KeptEnvironment(simulation)
    for frame in exam.transcript.frames {
      for live in frame.live {
        let comparison = live.visit?.comparison
        let isKept = live.before != nil && comparison?.isEqual != false
        let holds =
          isKept
          ? live.view.value === live.before?.value
          : live.view.value === (live.placement?.view?.value ?? live.view.value)
        let detail = {
          "\(live.type.name) \(isKept ? "did not keep its old" : "did not take its new") value"
        }
        if comparison?.isEqual == true {
          exam.expect(holds, in: frame, detail())
        } else {
          exam.refute(unless: holds, in: frame, detail())
        }
        exam.refute(
          unless: live.didRun == (!isKept || live.visit?.triggers.isEmpty == false), in: frame,
          "\(live.type.name) \(live.didRun ? "ran with no cause" : "had cause to run, and did not")"
        )
        if let problem = environment.advance(live, in: frame) {
          exam.expect(false, in: frame, problem)
        }
      }
    }
  }
}

extension LiveView {
  fileprivate func primitives(keptFrom before: RenderedView) -> Int {
    view.placements.indices.count { index in
      view.children[index] == nil && didRun(view.placements[index].context.builder)
        && before.index(of: view.placements[index].path, near: index).map {
          before.children[$0] == nil
        }
          == true
    }
  }
}

/// The rule about environment values, restated.
private struct KeptEnvironment {
  private struct Entry {
    let key: Int
    var value: Value
    var isChanged: Bool = false
  }

  private let simulation: Simulation
  /// What its parent's body sets for each view, innermost first.
  private var entries: DenseMap<[Entry]> = DenseMap()

  init(_ simulation: Simulation) {
    self.simulation = simulation
  }

  /// Takes the views of an update, parents first. Nil unless this one is wrong.
  mutating func advance(_ live: LiveView, in frame: UpdateFacts) -> String? {
    if let writes = live.placement?.context.environment {
      keep(EnvironmentWrite.list(writes), for: live, in: frame)
    }
    for (index, field) in live.type.fields.enumerated() where field.wrapper == .environment {
      var nearest = sequence(first: live, next: \.parent).lazy.compactMap { [entries] view in
        view.placement?.context.environment == nil
          ? nil : entries[view.view.identity.index]?.first { $0.key == field.environmentKey }
      }.first
      // An object that may be missing is held in an optional, and is provided without one.
      let isOptionalObject =
        field.type.isOptional
        && simulation.program.environmentKeys[field.environmentKey].holdsObject
      if let held = live.before?.installed.fields[index], !isOptionalObject {
        nearest = nearest.map { seen($0, byReaderOf: held, in: frame) }
      }
      let isTold = live.visit?.triggers.contains(.environment(key: field.environmentKey)) == true
      let isChanged = nearest?.isChanged ?? remakesDefault(of: field, in: live, frame)
      guard isTold == (live.before != nil && isChanged) else {
        return "\(live.type.name) was \(isTold ? "" : "not ")told that '\(field.name)' changed"
      }
      guard let nearest, !isOptionalObject,
        !simulation.interpreter.areSame(live.view.installed.fields[index], nearest.value)
      else { continue }
      return "\(live.type.name) does not see the value that was kept for '\(field.name)'"
    }
    return nil
  }

  /// A default that each reader makes is made again when any value above that reader changes.
  private func remakesDefault(of field: FieldInfo, in live: LiveView, _ frame: UpdateFacts)
    -> Bool
  {
    let keys = simulation.program.environmentKeys
    let key = keys[field.environmentKey]
    guard key.isMadeByEachReader, let held = live.before?.installed.fields[field.reference.index],
      sequence(first: live, next: \.parent).contains(where: { view in
        view.placement?.context.environment != nil
          && entries[view.view.identity.index]?.contains {
            $0.isChanged && !keys[$0.key].holdsContent
          } == true
      }), let global = key.fallback
    else { return false }
    let interpreter = simulation.interpreter
    return interpreter.looking(at: frame.heap) {
      guard
        let made = try? interpreter.call(simulation.program.globals[global], [], at: .generated),
        !interpreter.areSame(held, made)
      else { return false }
      return ChangeFinder(.engines, in: simulation, isInWrapper: true).change(
        of: key, from: held, to: made
      ).differs == .yes
    }
  }

  /// What a view makes of its writer's value, given the one that it has.
  private func seen(_ entry: Entry, byReaderOf held: Value, in frame: UpdateFacts) -> Entry {
    let key = simulation.program.environmentKeys[entry.key]
    guard simulation.profile.environmentReaders == .compareAgain, !key.holdsContent else {
      return entry
    }
    let isTaken =
      entry.isChanged
      && simulation.interpreter.looking(at: frame.heap) {
        ChangeFinder(.engines, in: simulation, isInWrapper: true).change(
          of: key, from: held, to: entry.value
        ).differs == .yes
      }
    return isTaken ? entry : Entry(key: entry.key, value: held)
  }

  private mutating func keep(
    _ writes: [EnvironmentWrite], for live: LiveView, in frame: UpdateFacts
  ) {
    let old = live.before == nil ? nil : entries[live.view.identity.index]
    entries[live.view.identity.index] = writes.enumerated().map { index, write in
      guard let kept = old?.dropFirst(index).first else {
        return Entry(key: write.key, value: write.value)
      }
      let key = simulation.program.environmentKeys[write.key]
      let isChanged =
        live.parent?.didRun(write.builder) == true
        && (key.holdsContent
          || simulation.interpreter.looking(at: frame.heap) {
            ChangeFinder(.engines, in: simulation).change(
              of: key, from: kept.value, to: write.value
            ).differs == .yes
          })
      return Entry(
        key: write.key, value: isChanged ? write.value : kept.value, isChanged: isChanged)
    }
  }
}
