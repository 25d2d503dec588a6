import DiffModel

/// A run of one program under one profile, kept whole for the invariants to look through.
final class Transcript {
  /// How much is recorded. Each takes in the ones before it.
  enum Depth: Comparable { case engine, oracle, rebuilds, hazards }

  /// A step that is given up, because it would take more than ``mostUpdates``, or its effects multiply.
  struct TooLong: Error {}

  let program: Program
  let profile: Profile
  let depth: Depth
  /// Nil if the first render failed.
  private(set) var simulation: Simulation?
  /// Those of the first render, and of each step that has run to its end.
  private(set) var frames: [UpdateFacts] = []
  private(set) var steps: [StepFacts] = []
  /// What ended the run early. A step made for one engine or profile may name a view or a button
  /// that another has not put on the screen.
  private(set) var failure: (any Error)?
  private let mostUpdates: Int
  private let fault: Fault?
  private var finder: FactFinder?
  private var pending: [UpdateFacts] = []

  /// Records the first render, and each step that the program has so far.
  init(_ program: Program, profile: Profile, fault: Fault?, depth: Depth, mostUpdates: Int = .max) {
    self.program = program
    self.profile = profile
    self.depth = depth
    self.mostUpdates = mostUpdates
    self.fault = fault
    do {
      let simulation = try Simulation(program, profile: profile, fault: fault) { [unowned self] in
        try record($1, of: $0)
      }
      self.simulation = simulation
      try finishStep(of: simulation)
      for (written, step) in zip(program.scenario.steps, program.steps) {
        try take(written, step)
      }
    } catch {
      failure = error
    }
  }

  /// After an error nothing of the step is recorded, and no other may be taken.
  func take(_ written: Step, _ step: CompiledStep) throws {
    guard let simulation else { return }
    try simulation.take(try fault?.misread.map { try program.compile($0(written)) } ?? step)
    try finishStep(of: simulation)
  }

  var isComplete: Bool { steps.count > program.steps.count }

  /// A program that loops runs only under that name, so it can be the witness of nothing else.
  var hazards: Set<Hazard> {
    let seen = Set(steps.flatMap(\.hazards))
    return program.scenario.namesUpdateLoop ? seen.intersection([.updateLoop]) : seen
  }

  /// Whether a body gives something else just by running again, so that fewer runs would show.
  var showsFreshness: Bool { simulation?.sawFreshness ?? false }

  func areSame(_ first: Value, _ second: Value) -> Bool {
    simulation?.interpreter.areSame(first, second) ?? false
  }

  private func record(_ update: Update, of simulation: Simulation) throws {
    guard pending.count < mostUpdates, mostUpdates == .max || update.effects.count <= 1_000 else {
      throw TooLong()
    }
    let last = pending.last ?? frames.last
    let frame = UpdateFacts(step: steps.count, update, of: simulation, after: last)
    pending.append(frame)
    defer { frame.heap = simulation.interpreter.heap }
    guard depth >= .oracle else { return }
    if finder == nil { finder = FactFinder(simulation) }
    frame.views = try finder?.advance(by: update) ?? []
    frame.staleness = try simulation.staleness().filter { $0.mismatch.kind != fault?.overlooked }
    for stale in frame.staleness {
      frame.views.first { $0.shown === stale.culprit }?.blame.insert(stale.mismatch.kind)
    }
    // What a body itself writes, with nothing to track it, is such a change.
    frame.isLawful =
      last?.isLawful != false && !simulation.sawSideEffects
      && frame.views.allSatisfy { $0.trust != .suspect }
    frame.isTracked = last?.isTracked != false && !frame.views.contains { $0.readsUntrackedWrite }
    frame.sawDuplicateIDs = simulation.sawDuplicateIDs
    frame.endedWithState = update.deaths.first {
      $0.builtIn == nil && simulation.oracleKnowsState(of: $0.identity)
    }
  }

  private func finishStep(of simulation: Simulation) throws {
    var step = StepFacts(number: steps.count, updates: pending, update: simulation.update)
    if depth >= .oracle {
      (step.resets, step.wasted) = (simulation.resets(), try simulation.wastedRuns())
    }
    if depth >= .rebuilds, fault?.overlookedHazard != .seededState {
      step.leftBehind = simulation.leftBehind()
    }
    if depth >= .hazards {
      step.hazards = Set(try simulation.sightings(given: step.last.staleness).map(\.hazard))
        .filter { $0 != fault?.overlookedHazard }
    }
    steps.append(step)
    frames += pending
    pending = []
  }
}
