import DiffModel

/// A run of one program under one profile, kept whole for the invariants to look through.
final class Transcript {
  /// One update. A step has several if its effects write, or if it starts a task.
  struct Frame {
    /// 0 for the first render.
    let step: Int
    let update: Update
    let shown: RenderedView
    let items: [ScreenItem]
    /// The rest is empty if the oracle was not asked.
    var staleness: [Staleness] = []
    var views: [ViewFacts] = []
    /// Whether no step up to here has had a change hidden by a `==` or missed for want of tracking.
    var isLawful: Bool = true
    /// Whether, beyond that, no untracked place that a body reads has been written at all.
    var isTracked: Bool = true
    var sawDuplicateIDs: Bool = false
    /// For the last update of a step, what the whole step left behind.
    var leftBehind: [LeftBehind]?

    func drawsTheSame(as other: Frame) -> Bool {
      items.elementsEqual(other.items) { $0.drawsTheSame(as: $1) }
    }
  }

  let program: Program
  let profile: Profile
  /// Nil if the first render failed.
  private(set) var simulation: Simulation?
  /// The first render, then each step up to the first that is an error. A step made for one
  /// profile may name a view or a button that another has not put on the screen.
  private(set) var frames: [Frame] = []
  private(set) var hazards: Set<Hazard> = []
  private(set) var isComplete: Bool = false

  init(
    _ program: Program, profile: Profile, fault: Fault?, asksOracle: Bool = true,
    findsHazards: Bool = false
  ) {
    self.program = program
    self.profile = profile
    var (finder, step, pending): (FactFinder?, Int, [Frame]) = (nil, 0, [])
    let observer: Simulation.Observer = { [unowned self] simulation, update in
      var frame = Frame(
        step: step, update: update, shown: simulation.screen, items: simulation.screen.items)
      if asksOracle {
        let last = pending.last ?? frames.last
        finder = finder ?? FactFinder(simulation)
        frame.views = try finder?.advance(by: update) ?? []
        frame.staleness = try simulation.staleness()
        frame.isLawful = last?.isLawful != false && frame.views.allSatisfy { $0.trust != .suspect }
        frame.isTracked =
          last?.isTracked != false && !frame.views.contains(where: \.readsUntrackedWrite)
        frame.sawDuplicateIDs = simulation.sawDuplicateIDs
      }
      pending.append(frame)
    }
    func finishStep(of simulation: Simulation) throws {
      if asksOracle, let last = pending.indices.last {
        pending[last].leftBehind = simulation.leftBehind()
        if findsHazards {
          hazards.formUnion(try simulation.sightings(given: pending[last].staleness).map(\.hazard))
        }
      }
      frames += pending
      (step, pending) = (step + 1, [])
    }
    do {
      let simulation = try Simulation(program, profile: profile, fault: fault, observer: observer)
      self.simulation = simulation
      try finishStep(of: simulation)
      for next in program.steps {
        try simulation.take(next)
        try finishStep(of: simulation)
      }
      isComplete = true
    } catch {}
    // A program that loops runs only under that name, so it can be the witness of nothing else.
    if program.scenario.namesUpdateLoop { hazards.formIntersection([.updateLoop]) }
  }

  /// Whether a body gives something else just by running again, so that fewer runs would show.
  var showsFreshness: Bool { simulation?.sawFreshness ?? false }
}
