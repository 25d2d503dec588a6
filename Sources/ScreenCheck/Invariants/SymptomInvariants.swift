import DiffModel
import Generators

// The pipeline's first stage, held to the model's own verdicts on each step of a case.
extension Invariant {
  static let symptomsFollowTheVerdicts: Invariant = costly(
    "symptoms-follow-the-verdicts",
    claim:
      "Each hazard of a step is a symptom, each needless run has a cause, and each cause fits its run.",
    aim: Aim(without: .updateLoops), period: 500, ignoresSteps: false
  ) { exam in
    guard let (screen, steps) = exam.asChecked(),
      let simulation = try? screen.run([], under: exam.profile)
    else { return }
    for (index, step) in steps.enumerated() {
      guard (try? simulation.take(screen.compile(step))) != nil,
        var whole = try? screen.detector.examine(simulation, keepingAllWaste: true),
        let reported = try? screen.detector.examine(simulation),
        let staleness = try? simulation.staleness()
      else { return }
      if let lost = exam.fault?.overlookedHazard {
        whole.symptoms.removeAll { $0.problem.kind == .hazard(lost) }
      }
      let audit = SymptomAudit(whole, staleness: staleness, index: screen.detector.index)
      let flaw = audit.flawInProblems ?? audit.flawInWaste ?? audit.flaw(inReported: reported)
      if flaw != nil || !whole.symptoms.isEmpty {
        exam.expect(flaw == nil, afterStep: index + 1, flaw ?? "")
      }
    }
  }
}

extension Examination {
  /// The case as `check` would have it. It is read from text, since problems go by their places.
  func asChecked(under profiles: [Profile]? = nil) -> (screen: Screen, steps: [Step])? {
    var options = Review.Options()
    options.profiles = profiles ?? options.profiles
    guard let written = try? Scenario(source: scenario.source),
      let screen = try? Screen(written, options: options, givenSteps: [])
    else { return nil }
    return (screen, written.steps)
  }
}

/// Each of its answers is nil if all is well, and otherwise says what is wrong.
private struct SymptomAudit {
  private let whole: Aftermath
  private let staleness: [Staleness]
  private let index: SourceIndex
  private var simulation: Simulation { whole.simulation }

  /// - Parameter whole: With all its waste.
  init(_ whole: Aftermath, staleness: [Staleness], index: SourceIndex) {
    self.whole = whole
    self.staleness = staleness
    self.index = index
  }

  private func isWorthReporting(_ symptom: Symptom) -> Bool {
    symptom.problem.rule.isWorthReporting(symptom, index)
  }

  var flawInProblems: String? {
    var due = simulation.sightingsOfMishaps().map { Symptom($0, in: simulation) }
    for stale in staleness {
      let causes = index.influence.causes(of: stale, in: simulation.interpreter)
      var found = simulation.sightings(of: stale, by: causes).map { Symptom($0, in: simulation) }
      for place in found.indices {
        found[place].rivals = found.map(\.problem).filter { $0 != found[place].problem }
      }
      let unexplained = Symptom(
        .stale, at: stale.blamed.origin, of: stale.blamed, evidence: nil, in: simulation)
      due += found.isEmpty ? [unexplained] : found
    }
    func outline(_ symptoms: [Symptom]) -> Set<[Set<Problem>]> {
      Set(symptoms.map { [[$0.problem], Set($0.rivals)] })
    }
    let wrong = outline(due.filter(isWorthReporting))
      .symmetricDifference(outline(whole.symptoms.filter { $0.waste == nil }))
    return wrong.flatMap { $0[0] }.map(\.kind.name).min().map {
      "the symptoms of \($0) are not those that the model sees"
    }
  }

  /// Only what is worth a warning is kept, and no waste of a view that is out of date.
  func flaw(inReported reported: Aftermath) -> String? {
    let outOfDate = Set(reported.symptoms.map(\.problem).filter(\.isOutOfDate).map(\.view))
    let due = whole.symptoms.filter {
      $0.waste != nil && isWorthReporting($0) && !outOfDate.contains($0.problem.view)
    }
    return due.map(\.problem) == reported.symptoms.filter { $0.waste != nil }.map(\.problem)
      ? nil : "other waste is reported than is worth it"
  }

  var flawInWaste: String? {
    let idle = Set(((try? simulation.wastedRuns()) ?? []).map(\.identity))
    let runs = simulation.bodyRuns()
    // A view that runs twice in one step may have had to the one time, and not the other.
    for run in runs where runs.count(where: { $0.visit.identity == run.visit.identity }) == 1 {
      let causes = whole.symptoms.filter { $0.waste?.run.visit.identity == run.visit.identity }
      let kinds = Set(causes.map(\.problem.kind))
      let (due, allowed) = expectedKinds(of: run)
      if let missing = due.first(where: kinds.isDisjoint) {
        return "\(run.view.name)'s run is not put down to \(missing.map(\.name).sorted().listed)"
      }
      if let wrong = kinds.subtracting(allowed).map(\.name).min() {
        return "\(run.view.name)'s run is put down to \(wrong), which does not fit it"
      }
      if let cause = causes.first(where: blamesAnotherInput) {
        return
          "\(run.view.name)'s run is put down to '\(cause.property)', which does not hold what changed"
      }
      let isIdle = simulation.isNeedless(run) && idle.contains(run.visit.identity)
      if causes.contains(where: { $0.waste?.isIdle != isIdle }) {
        return "\(run.view.name)'s run is \(isIdle ? "not " : "")called idle"
      }
    }
    return nil
  }

  /// A write to a model's property is not the fault of a plain number or text that the view is given.
  private func blamesAnotherInput(_ cause: Symptom) -> Bool {
    guard let changed = cause.waste?.changed, let input = cause.input,
      input.reference != changed.reference
    else {
      return false
    }
    return input.wrapper == .plain && [.int, .bool, .string].contains(input.type)
  }

  /// - Returns: Sets of kinds, of each of which one must be a cause of a run; and all that may be.
  private func expectedKinds(of run: BodyRun) -> (
    due: [Set<Problem.Kind>], allowed: Set<Problem.Kind>
  ) {
    guard !run.visit.isNew else { return ([], []) }
    let inputs = simulation.unequalInputs(of: run.visit)
    let isNeedless = simulation.isNeedless(run)
    let mayBeChanged = inputs.filter { $0.kind == .changed }
    var reasons: [Set<Problem.Kind>] = inputs.map { kinds(for: $0, of: run) }
    reasons += run.visit.triggers.map { kinds(for: $0, of: run) }
    let isCertain = isNeedless || (run.visit.triggers.isEmpty && mayBeChanged.isEmpty)
    let isPossible =
      isCertain
      || (run.visit.triggers.isEmpty && mayBeChanged.allSatisfy { $0.comparison.rule == .identity })
    var due = isCertain ? reasons : []
    var allowed = Set(isPossible ? reasons.flatMap(\.self) : [])
    if let cost = run.visit.cost, simulation.repeatsCost(run.visit) {
      allowed.insert(.hazard(.costlyBody))
      if cost.kind != .eagerRows { due.append([.hazard(.costlyBody)]) }
    }
    if run.placements.count >= Waste.largeBody, !isNeedless {
      allowed.insert(.hazard(.monolithicBody))
      let isFewChanged = (1...run.placements.count / 5).contains(
        simulation.changedPlacements(of: run))
      if isFewChanged, simulation.update.skippedRows.isEmpty {
        due.append([.hazard(.monolithicBody)])
      }
    }
    if run.visit.listedRows.contains(where: {
      simulation.program.viewCount(of: $0.code, ofRows: 1) == nil
    }) {
      allowed.insert(.listWaste)
      let rows = run.placements.compactMap(\.context.row)
      let isPlain = run.visit.listedRows.count == 1 && !simulation.isInARow(run.visit.identity)
      let place = run.visit.listedRows[0].source.origin.position
      if isPlain, rows.contains(where: { $0.outer == nil && $0.source.origin.position == place }) {
        due.append([.listWaste])
      }
    }
    return (due, allowed)
  }

  private func kinds(for input: UnequalInput, of run: BodyRun) -> Set<Problem.Kind> {
    switch input.kind {
    case .closure: [.hazard(.closureWaste)]
    case .rebuilt: [.hazard(.referenceWaste)]
    case .fresh: [.hazard(.freshValueWaste)]
    case .changed
    where input.comparison.rule == .identity && simulation.objectJustMade(in: input.new) != nil:
      [.hazard(.referenceWaste)]
    case .changed: unlessHandedOn(.unusedInput, by: run)
    }
  }

  private func kinds(for trigger: Trigger, of run: BodyRun) -> Set<Problem.Kind> {
    guard case .write(let address) = trigger else {
      if isGivenClosureAgain(by: trigger, run) { return [.environmentWaste] }
      let isPlain = simulation.program.environmentKeys.allSatisfy {
        [.int, .bool, .string].contains($0.type)
      }
      return unlessHandedOn(.wholeValueWaste, by: run).union(isPlain ? [] : [.environmentWaste])
    }
    let cell = simulation.interpreter.heap[address]
    if cell.kind == .header { return [.wholeValueWaste] }
    if cell.kind == .published, !run.visit.reads.contains(where: { $0.address == address }) {
      return [.hazard(.wholeObjectWaste)]
    }
    if run.visit.unreadFetches.contains(address) { return [.queryWaste] }
    let isFetched = simulation.interpreter.field(of: cell).isFetched
    return unlessHandedOn(.wholeValueWaste, by: run).union(isFetched ? [.queryWaste] : [])
  }

  /// Whether a value of the environment is a closure from the same place as the last.
  private func isGivenClosureAgain(by trigger: Trigger, _ run: BodyRun) -> Bool {
    let reader = run.view.fields.first {
      $0.wrapper == .environment && trigger == .environment(key: $0.environmentKey)
    }
    guard let (old, new) = reader.flatMap({ simulation.values(of: $0, around: run.visit) }) else {
      return false
    }
    return new.asClosure != nil && new.asClosure?.function == old.asClosure?.function
  }

  /// A run whose child is given another number has handed a change on. One with no child cannot have.
  private func unlessHandedOn(_ kind: Problem.Kind, by run: BodyRun) -> Set<Problem.Kind> {
    let inputs = run.children.flatMap { simulation.unequalInputs(of: $0.visit) }
    if inputs.contains(where: {
      $0.kind == .changed && $0.field.type == .int && $0.field.wrapper == .plain
    }) {
      return [.handedOnWaste]
    }
    let mayHandOn = run.children.contains { child in
      child.view.showsGivenContent || !child.visit.triggers.isEmpty
    }
    return mayHandOn || inputs.contains { $0.kind == .changed } ? [kind, .handedOnWaste] : [kind]
  }
}
