import DiffModel

/// The first render or one step, and the verdicts on it.
public struct StepFacts {
  /// 0 for the first render.
  public let number: Int
  /// There are several if its effects write, or if it starts a task.
  public let updates: [UpdateFacts]
  /// The hazards that it shows.
  public internal(set) var hazards: Set<Hazard> = []

  /// Its updates as one, which is how a trace gives them.
  let update: Update
  var resets: [Reset] = []
  var wasted: [Visit] = []
  var leftBehind: [LeftBehind] = []

  /// The update that it settles with.
  public var last: UpdateFacts { updates[updates.count - 1] }
}

/// One update: the writes of one transaction, and what the engine and the oracle made of them.
public final class UpdateFacts {
  /// 0 for the first render.
  public let step: Int
  /// The views that should be on the screen, parents first.
  public internal(set) var views: [ViewFacts] = []
  /// Whether no step up to here has had a change hidden by a `==` or missed for want of tracking.
  public internal(set) var isLawful: Bool = true

  let update: Update
  let shown: RenderedView
  /// As it was after the update and before its effects, with whatever the oracle made.
  var heap: Heap = Heap()
  unowned let previous: UpdateFacts?
  var staleness: [Staleness] = []
  /// Whether, beyond being lawful, no untracked place that a body reads has been written at all.
  var isTracked: Bool = true
  var sawDuplicateIDs: Bool = false
  /// A view that has ended, and whose state the oracle could still find.
  var endedWithState: Lineage?
  private let simulation: Simulation

  private(set) lazy var items: [ScreenItem] = shown.items
  /// The engine's views, parents first.
  private(set) lazy var live: [LiveView] = LiveView.all(in: self, of: simulation.program)

  init(step: Int, _ update: Update, of simulation: Simulation, after previous: UpdateFacts?) {
    self.step = step
    self.update = update
    self.previous = previous
    self.simulation = simulation
    shown = simulation.screen
  }

  /// What brought it about, in order.
  public var writes: [WriteFacts] {
    update.writes.map { WriteFacts($0, in: heap, of: simulation) }
  }

  /// The strings of all `Text`s and button labels, in order.
  public var screen: [String] { shown.strings }

  /// The same by the oracle, which renders from scratch.
  public var expectedScreen: [String] { views.first?.after.strings ?? [] }

  /// Whether anything on the screen looks or acts otherwise than it should.
  public var isStale: Bool { !staleness.isEmpty }

  /// How many primitives were added, removed, moved or changed.
  public var commits: Int { update.commits.count }

  func drawsTheSame(as other: UpdateFacts) -> Bool {
    items.elementsEqual(other.items) { $0.drawsTheSame(as: $1) }
  }
}
