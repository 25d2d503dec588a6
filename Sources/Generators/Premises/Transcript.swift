import DiffModel

/// A run of one program under one profile, kept whole for the invariants to look through.
final class Transcript {
  /// How much is recorded. Each takes in the ones before it.
  enum Depth: Comparable { case engine, oracle, rebuilds, hazards }

  /// One update. A step has several if its effects write, or if it starts a task.
  final class Frame {
    /// 0 for the first render.
    let step: Int
    let update: Update
    let shown: RenderedView
    /// As it was after the update and before its effects, with whatever the oracle made.
    fileprivate(set) var heap: Heap = Heap()
    unowned let previous: Frame?
    private let program: Program
    /// The rest is empty if the oracle was not asked.
    fileprivate(set) var staleness: [Staleness] = []
    fileprivate(set) var views: [ViewFacts] = []
    /// Whether no step up to here has had a change hidden by a `==` or missed for want of tracking.
    fileprivate(set) var isLawful: Bool = true
    /// Whether, beyond that, no untracked place that a body reads has been written at all.
    fileprivate(set) var isTracked: Bool = true
    fileprivate(set) var sawDuplicateIDs: Bool = false
    /// A view that has ended, and whose state the oracle could still find.
    fileprivate(set) var endedWithState: Lineage?

    private(set) lazy var items: [ScreenItem] = shown.items
    /// The engine's views, parents first.
    private(set) lazy var live: [LiveView] = LiveView.all(in: self, of: program)

    fileprivate init(step: Int, _ update: Update, of simulation: Simulation, after previous: Frame?)
    {
      self.step = step
      self.update = update
      self.previous = previous
      shown = simulation.screen
      program = simulation.program
    }

    func drawsTheSame(as other: Frame) -> Bool {
      items.elementsEqual(other.items) { $0.drawsTheSame(as: $1) }
    }
  }

  /// The first render or one step, and the verdicts on it.
  struct StepRecord {
    let number: Int
    let frames: [Frame]
    /// Its updates as one, which is how a trace gives them.
    let update: Update
    var resets: [Reset] = []
    var wasted: [Visit] = []
    var leftBehind: [LeftBehind] = []

    var last: Frame { frames[frames.count - 1] }
  }

  /// A step that is given up, because it would take more than ``mostUpdates``, or its effects multiply.
  struct TooLong: Error {}

  let program: Program
  let profile: Profile
  let depth: Depth
  /// Nil if the first render failed.
  private(set) var simulation: Simulation?
  /// Those of the first render, and of each step that has run to its end.
  private(set) var frames: [Frame] = []
  private(set) var steps: [StepRecord] = []
  /// What ended the run early. A step made for one engine or profile may name a view or a button
  /// that another has not put on the screen.
  private(set) var failure: (any Error)?
  private var seenHazards: Set<Hazard> = []
  private let mostUpdates: Int
  private let overlooked: Mismatch.Kind?
  private var finder: FactFinder?
  private var pending: [Frame] = []

  /// Records the first render, and each step that the program has so far.
  init(_ program: Program, profile: Profile, fault: Fault?, depth: Depth, mostUpdates: Int = .max) {
    self.program = program
    self.profile = profile
    self.depth = depth
    self.mostUpdates = mostUpdates
    overlooked = fault?.overlooked
    do {
      let simulation = try Simulation(program, profile: profile, fault: fault) { [unowned self] in
        try record($1, of: $0)
      }
      self.simulation = simulation
      try finishStep(of: simulation)
      for (written, step) in zip(program.scenario.steps, program.steps) {
        try take(try fault?.misread.map { try program.compile($0(written)) } ?? step)
      }
    } catch {
      failure = error
    }
  }

  /// After an error nothing of the step is recorded, and no other may be taken.
  func take(_ step: CompiledStep) throws {
    guard let simulation else { return }
    try simulation.take(step)
    try finishStep(of: simulation)
  }

  var isComplete: Bool { steps.count > program.steps.count }

  /// A program that loops runs only under that name, so it can be the witness of nothing else.
  var hazards: Set<Hazard> {
    program.scenario.namesUpdateLoop ? seenHazards.intersection([.updateLoop]) : seenHazards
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
    let frame = Frame(step: steps.count, update, of: simulation, after: last)
    pending.append(frame)
    defer { frame.heap = simulation.interpreter.heap }
    guard depth >= .oracle else { return }
    if finder == nil { finder = FactFinder(simulation) }
    frame.views = try finder?.advance(by: update) ?? []
    frame.staleness = try simulation.staleness().filter { $0.mismatch.kind != overlooked }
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
    var step = StepRecord(number: steps.count, frames: pending, update: simulation.update)
    if depth >= .oracle {
      (step.resets, step.wasted) = (simulation.resets(), try simulation.wastedRuns())
    }
    if depth >= .rebuilds { step.leftBehind = simulation.leftBehind() }
    if depth >= .hazards {
      seenHazards.formUnion(try simulation.sightings(given: step.last.staleness).map(\.hazard))
    }
    steps.append(step)
    frames += pending
    pending = []
  }
}
