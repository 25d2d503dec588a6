import DiffModel

/// The first step in which an engine departs from the model.
struct Disagreement {
  /// What of an engine's behaviour is held to the model.
  enum Scope: String, CaseIterable {
    case all
    /// For an engine that runs bodies more often than SwiftUI does.
    case screens
  }

  enum Kind: String, CaseIterable {
    /// The model shows what the oracle does, and the engine does not. This is most likely a bug.
    case stale
    /// The engine shows what the oracle does, where the model is stale.
    case fresher
    /// Any other difference in the screen, or a step that only one of them can take.
    case screen
    /// The screens are the same, and other bodies ran.
    case runs
  }

  private struct Difference {
    let frame: Int
    let model: StepOutcome
    let kind: Kind
  }

  /// Few programs have more than a handful of uncertain places.
  private static let mostAttempts: Int = 128

  let frame: Int
  let model: StepOutcome
  let engine: StepOutcome
  let kind: Kind

  /// Nil if the model gives `observed`, for some way of settling its uncertain comparisons.
  init?(
    between program: Program, under profile: Profile, and observed: [StepOutcome],
    in scope: Scope = .all
  ) {
    var pending: [Set<Optimizer.Site>] = [[]]
    var (seen, next): (Set<Set<Optimizer.Site>>, Int) = ([[]], 0)
    var furthest: Difference?
    while next < min(pending.count, Self.mostAttempts) {
      let stable = pending[next]
      next += 1
      let optimizer = Optimizer(profile: profile, stable: stable)
      guard let difference = Self.firstDifference(program, optimizer, observed, scope) else {
        return nil
      }
      if difference.frame > furthest?.frame ?? -1 { furthest = difference }
      let more = optimizer.uncertain.map { stable.union([$0]) }.filter { seen.insert($0).inserted }
      // One that got less far has settled some place wrongly.
      if difference.frame == furthest?.frame { pending += more }
    }
    guard let furthest else { return nil }
    frame = furthest.frame
    kind = furthest.kind
    model = furthest.model.limited(to: scope)
    engine = observed[frame].limited(to: scope)
  }

  private static func firstDifference(
    _ program: Program, _ optimizer: Optimizer, _ observed: [StepOutcome], _ scope: Scope
  ) -> Difference? {
    var simulation: Simulation?
    for (frame, engine) in observed.prefix(program.steps.count + 1).enumerated() {
      var model: StepOutcome
      do {
        if frame == 0 {
          simulation = try Simulation(program, optimizer: optimizer)
        } else {
          try simulation?.take(program.steps[frame - 1])
        }
        guard let simulation else { return nil }
        model = StepOutcome(simulation)
      } catch {
        // If neither can take the step, there is nothing after it to compare.
        if engine.error != nil { return nil }
        model = StepOutcome(
          runs: [:], screen: [], error: (error as? Diagnostic)?.message ?? "\(error)")
      }
      guard model.limited(to: scope) != engine.limited(to: scope) else { continue }
      let kind = kind(of: engine, beside: model, in: frame == 0 ? nil : simulation)
      return Difference(frame: frame, model: model, kind: kind)
    }
    return nil
  }

  /// - Parameter simulation: Nil for the first render, in which nothing can be stale.
  private static func kind(
    of engine: StepOutcome, beside model: StepOutcome, in simulation: Simulation?
  )
    -> Kind
  {
    guard engine.error == nil, model.error == nil else { return .screen }
    guard engine.screen != model.screen else { return .runs }
    guard let simulation, let expected = try? simulation.expectedScreen() else { return .screen }
    let oracle = StepOutcome(runs: [:], showing: expected, of: simulation.program).screen
    if engine.screen == oracle { return .fresher }
    // A body that gives something else just by running again may rightly show neither.
    let isSettled = !simulation.sawFreshness && !simulation.sawSideEffects
    return model.screen == oracle && isSettled ? .stale : .screen
  }
}
