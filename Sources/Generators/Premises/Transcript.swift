import DiffModel

/// A run of one program under one profile, kept whole for the invariants to look through.
final class Transcript {
  struct Frame {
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

  init(
    _ program: Program, profile: Profile, fault: Fault?, asksOracle: Bool = true,
    findsHazards: Bool = false
  ) {
    self.program = program
    self.profile = profile
    var finder: FactFinder?
    try? Simulation.play(program, profile: profile, fault: fault) { _, simulation in
      self.simulation = simulation
      var frame = Frame(
        update: simulation.update, shown: simulation.screen, items: simulation.screen.items)
      if asksOracle {
        if finder == nil { finder = FactFinder(simulation) }
        frame.views = try finder?.advance() ?? []
        frame.staleness = try simulation.staleness()
        frame.isLawful =
          frames.last?.isLawful != false && frame.views.allSatisfy { $0.trust != .suspect }
        frame.isTracked =
          frames.last?.isTracked != false && !frame.views.contains(where: \.readsUntrackedWrite)
        frame.sawDuplicateIDs = simulation.sawDuplicateIDs
        if findsHazards {
          hazards.formUnion(try simulation.sightings(given: frame.staleness).map(\.hazard))
        }
      }
      frames.append(frame)
    }
  }

  /// Whether a body gives something else just by running again, so that fewer runs would show.
  var showsFreshness: Bool { simulation?.sawFreshness ?? false }
}
