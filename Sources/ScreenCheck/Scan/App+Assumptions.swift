import DiffModel

extension App {
  /// What has to hold, beyond the source, for a stale view to be stale in the real app.
  func assumptions(
    behind staleness: Staleness, _ cause: Cause, of problem: Problem, _ route: Route,
    _ outcome: Route.Outcome
  ) -> [String] {
    var found = assumptions(behindAny: problem, route, outcome)
    // A `==` hides a change however often the screen is redrawn.
    guard problem.isAboutTracking else { return found }

    if case .skippedRows = cause { found.append(Problem.assumedSkip) }
    if outcome.endsInHole { found.append("the hole in the last step's action redraws nothing") }
    if case .unobserved(_, let field) = cause, let subscriber = index.subscriber(to: field) {
      found.append("the subscription in \(subscriber.qualifiedName) redraws nothing")
    }
    if case .untracked(_, let field) = cause, field.isStoredDefault,
      let observer = index.functions(mentioning: "didChangeNotification").first
    {
      found.append(
        "the subscription in \(program.functions[observer].qualifiedName) redraws nothing")
    }
    let view = program.types[staleness.culprit.type]
    for field in view.fields
    where field.hasUnknownWrapper && program.info(of: field.type.withoutOptionals)?.isClass == true
    {
      found.append("the wrapper of '\(field.name)' does not observe its object")
    }
    if case .set? = route.steps.last?.action, outcome.shown.staleCount == 1,
      staleness.mismatch.kind == .content,
      staleness.shown.placements.first(where: { $0.path == staleness.mismatch.path })?.primitive?
        .text == nil
    {
      found.append("the control does not keep what its user gave it")
    }
    if let name = unheardCompanion(in: route, outcome, of: problem) {
      found.append("the write to '\(name)' in the same action rebuilds no view above this screen")
    }
    return found
  }

  /// The same, for state that is left behind.
  func assumptions(
    behind left: LeftBehind, of problem: Problem, _ route: Route, _ outcome: Route.Outcome
  ) -> [String] {
    // Such an effect has run by then, and any change that it made has been judged.
    let again =
      route.steps.last?.happensOnce == true
      ? ["the effect that makes the last write runs a second time"] : []
    return again + assumptions(behindAny: problem, route, outcome)
      + (index.assumption(behind: left).map { [$0] } ?? [])
  }

  /// Whether the same steps can be taken under other rules, and do not show the problem there.
  func vanishes(_ problem: Problem, on route: Route, under other: Profile) -> Bool {
    replay(route, under: other).map { $0.symptom(of: problem) == nil } ?? false
  }

  private func assumptions(behindAny problem: Problem, _ route: Route, _ outcome: Route.Outcome)
    -> [String]
  {
    var cautious = route
    cautious.setting.assumesUse = false
    let use = replay(cautious)?.symptom(of: problem) == nil ? [Problem.assumedUse] : []
    return use
      + (replacedPresentation(in: route, outcome).map {
        ["'\($0)' is set again while it is being presented"]
      } ?? [])
  }

  /// A tracked property of another object that the last step writes too, and that no view here
  /// depends on. Some view further up may.
  private func unheardCompanion(in route: Route, _ outcome: Route.Outcome, of problem: Problem)
    -> String?
  {
    guard case .write(_, let companions)? = route.steps.last?.action,
      !index.parents(of: outcome.run.parent.view).views.isEmpty
    else { return nil }
    let heap = outcome.run.interpreter.heap
    var known = Set(program.type(named: problem.owner)?.fields.map(\.origin.position) ?? [])
    for case .write(let address) in outcome.run.simulation.update.visits.flatMap(\.triggers) {
      known.insert(outcome.run.interpreter.field(of: heap[address]).origin.position)
    }
    return companions.compactMap(\.property).first { !known.contains($0.position) }?.name
  }

  /// The property that the last step changed, if it is the item of a sheet or the like that was up already.
  private func replacedPresentation(in route: Route, _ outcome: Route.Outcome) -> String? {
    let interpreter = outcome.run.interpreter
    guard let write = outcome.run.simulation.update.writes.first, case .present = write.old
    else { return nil }
    switch (route.steps.last?.action, write.new) {
    case (.write?, _): break
    // A user picks another value, and not one that is equal to the last.
    case (.set?, .present) where write.leavesEqual == true: break
    default: return nil
    }
    let controls = outcome.run.simulation.screen.allViews.flatMap(\.controls)
    return controls.contains { interpreter.target(of: $0) == Location(root: write.address) }
      ? interpreter.field(of: interpreter.heap[write.address]).name : nil
  }
}
