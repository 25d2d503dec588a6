import DiffModel

/// The fourth pass: tries to break a proof. The user goes back to the view, time passes, and the
/// callers that the proof left out get their turn to redraw it.
struct CrossExamination {
  typealias Proof = Lead<AppRoute>

  private static let mostCallers: Int = 3

  let app: App

  /// The proof as far as it stands, with what it then rests on. Nil if it does not.
  func upheld(_ proof: Proof) -> Proof? {
    guard proof.problem.rule.madeUpSteps != .coincidental || showsInEveryWorld(proof) else {
      return nil
    }
    guard proof.problem.isOutOfDate else { return proof }
    guard !blamesItsStart(proof) else { return nil }
    guard var settled = settled(proof), let doubts = doubts(fromCallersOf: settled, level: 0) else {
      return nil
    }
    settled.assumptions += doubts
    return settled
  }

  /// Generated ids can collide, but not in every world, unless they come of a hole.
  private func showsInEveryWorld(_ proof: Proof) -> Bool {
    (0..<UInt64(6)).allSatisfy { world in
      var other = proof.route.with(
        proof.route.steps.filter { if case .reply = $0 { false } else { !$0.isMadeUp } })
      other.setting.world = world
      other.setting.start = []
      guard let symptom = app.replay(other)?.symptom(of: proof.problem) else { return false }
      return !symptom.simulation.outside.holes.contains { $0.view == symptom.view.index }
    }
  }

  /// Whether the change that is missed is one that was made up, and the events only bring it to light.
  private func blamesItsStart(_ proof: Proof) -> Bool {
    proof.route.steps.dropLast().contains { step in
      guard case .write(let cell, let edit, _) = step, proof.problem.isStaleness else {
        return false
      }
      return proof.problem.rule.family == .tracking
        ? cell.name == proof.problem.path.first : edit.member == proof.problem.path.last
    }
  }

  // MARK: Once it has settled

  /// The proof with the steps that bring its view back to the front. Nil if it is right by then.
  private func settled(_ proof: Proof) -> Proof? {
    guard let run = try? app.run(proof.route),
      let symptom = try? app.examine(run).symptom(of: proof.problem, despite: proof.rivals),
      !run.isEcho(symptom, of: proof.route.steps.last)
    else { return nil }
    guard case .stale(let staleness, _) = symptom.evidence else {
      // Only the step that leaves state behind shows that, but an effect fills it again when its view comes back.
      guard let view = symptom.leftBehind?.view, !run.stage.isInFront(view.identity) else {
        return proof
      }
      let comesBack = run.stage.isHidden(view.identity) || run.stage.front?.kind == .page
      return comesBack && view.allViews.contains { !$0.effects.isEmpty } ? nil : proof
    }
    var settled = proof
    for _ in 0..<4 {
      guard let step = step(toward: staleness, in: run, after: settled.route),
        (try? run.take(step)) != nil
      else { break }
      settled.route.steps.append(step)
    }
    let tick = AppStep.deliver(.system(Subscriptions.timers))
    if run.events.contains(tick) { _ = try? run.take(tick) }
    return !run.hasFailed && (try? app.examine(run))?.shows(proof.problem) == true ? settled : nil
  }

  /// Nil if what is stale is in front, or there is no way to bring it there.
  private func step(toward staleness: Staleness, in run: AppRun, after route: AppRoute) -> AppStep?
  {
    let view = staleness.shown.identity
    if run.stage.coversLabel(in: staleness) { return .dismiss }
    guard !run.stage.isInFront(view),
      run.stage.spots.contains(where: { $0.child?.identity == view })
    else { return nil }
    guard run.stage.front == nil else { return .dismiss }
    return run.tabs.map { AppStep.use($0.place) }.first {
      (try? app.run(route.adding([$0])))?.stage.isHidden(view) == false
    }
  }

  // MARK: Under its callers

  private func isRight(_ proof: Proof, under profile: Profile) -> Bool {
    guard proof.problem.isStaleness, let aftermath = app.replay(proof.route, under: profile) else {
      return false
    }
    return !aftermath.symptoms.contains {
      $0.problem.isStaleness && $0.problem.view == proof.problem.view
    }
  }

  /// What is assumed of the views above a proof's root. Nil if one of them puts the screen right.
  private func doubts(fromCallersOf proof: Proof, level: Int) -> [String]? {
    guard !proof.route.needsParent, let root = app.view(at: proof.route.setting.view),
      let run = try? app.run(proof.route.with([])),
      let spill = try? Spill(of: proof.route.steps, in: run)
    else { return [] }
    let callers = app.index.ancestors(of: root, levels: 3).filter {
      spill.reaches($0.view, level: $0.level, above: root)
    }
    guard let nearest = callers.first?.view else { return [] }
    var isPutRight = false
    for (caller, height) in callers.prefix(Self.mostCallers) {
      guard let way = app.route(to: .view(root.index), from: caller, level: height + level) else {
        continue
      }
      var higher = proof
      higher.route = way.adding(proof.route.steps.filter { !$0.isParents })
      guard let run = try? app.run(way),
        let same = try? Spill(of: Array(higher.route.steps[way.steps.count...]), in: run),
        same.fields.isSuperset(of: spill.fields)
      else { continue }
      guard
        (try? app.examine(run))?.symptoms.contains(where: {
          $0.problem.group == proof.problem.group
        }) == true
      else {
        isPutRight = true
        continue
      }
      if let rival = app.rivalProfiles.first(where: { isRight(higher, under: $0) }) {
        return ["\(caller.name) does not redraw \(root.name), as it does under '\(rival.name)'"]
      }
      if proof.problem.isStaleness, let doubt = app.newObject(in: root) { return [doubt] }
      return level < 2 && !higher.route.needsParent
        ? doubts(fromCallersOf: higher, level: level + 1) : []
    }
    return isPutRight
      ? nil : ["\(nearest.name), which could not be run that far, does not redraw \(root.name)"]
  }
}

/// What the last event of a proof does that can reach beyond its root.
private struct Spill {
  /// The properties of classes that it writes.
  private(set) var fields: Set<FieldReference> = []
  /// The classes of the objects that it makes notify.
  private var notifying: Set<TypeIndex> = []
  /// Whether it calls `dismiss` or a closure from the parent, or writes the parent's binding.
  private var tellsParent: Bool = false

  /// Takes the steps in a run.
  init(of steps: [AppStep], in run: AppRun) throws {
    let last = steps.lastIndex { $0 != .dismiss }
    for (index, step) in steps.enumerated() {
      let calls = run.interpreter.outside.callsOfGivenClosures
      try run.take(step)
      guard index == last else { continue }
      tellsParent =
        run.recorder.hasDismissed || run.interpreter.outside.callsOfGivenClosures > calls
      let owned = run.ownedObjects
      for write in run.simulation.update.writes {
        let cell = run.interpreter.heap[write.address]
        if cell.kind == .state, cell.type == run.parent.type.index, !step.isSystems {
          tellsParent = true
        }
        guard cell.kind != .local, run.program.types[cell.type].isClass else { continue }
        let object =
          cell.kind == .header ? write.address : run.interpreter.heap.object(holding: write.address)
        if cell.kind != .header { fields.insert(run.interpreter.field(of: cell).reference) }
        if cell.kind != .untracked, !owned.contains(object) { notifying.insert(cell.type) }
      }
    }
  }

  /// Whether an ancestor may run for it. That changes nothing for a root that takes no input.
  func reaches(_ ancestor: TypeInfo, level: Int, above root: TypeInfo) -> Bool {
    if tellsParent, level == 1 { return true }
    return !root.constructor.isEmpty
      && ancestor.fields.contains { field in
        guard case .declared(let held) = (field.type.element ?? field.type).withoutOptionals else {
          return false
        }
        return notifying.contains(held)
      }
  }
}

extension AppStep {
  fileprivate var isSystems: Bool { if case .store = self { true } else { false } }
}
