import DiffModel

/// How closely a correct engine must be following the oracle at some view.
enum Trust: Comparable {
  /// A change that the program could notice was hidden by a `==`, or was not tracked.
  case suspect
  /// Something was hidden, but only in properties that nothing reads.
  case lawful
  /// Nothing was hidden: the engine's value must be the oracle's.
  case exact

  init(hiding change: InputChange) {
    self = change.hidesUsedChange ? .suspect : change.hidesChange ? .lawful : .exact
  }
}

/// What the oracle and the writes say about one view in one update, and beside it what the engine
/// did. Premises use only the first part; claims are about the second.
public final class ViewFacts {
  let simulation: Simulation
  let type: TypeInfo
  /// The view whose body places it.
  public let parent: ViewFacts?
  /// The oracle's view after the step, and before it unless it is new.
  let after: RenderedView
  var before: RenderedView?
  /// Whether it is in a tab that is not selected.
  var isHidden: Bool = false
  /// How the value that its parent would give it has changed. Nil if it is new or the root.
  public internal(set) var input: InputChange?
  /// Whether a write or an environment change must have invalidated it.
  public internal(set) var isNotified: Certainty = .no
  var isNotifiedByWrite: Bool = false
  /// Whether the rules call for its body to run.
  public internal(set) var runs: Certainty = .yes
  /// Whether the code that makes it has run again: its parent's body, or the row that it is in.
  var isOffered: Certainty = .yes
  /// Whether each of its rows is built again, where rows are built apart.
  var rowRuns: [BodyPath: Certainty] = [:]
  /// Of its ancestors and its environment, now.
  var contextTrust: Trust = .exact
  /// Whether that has ever been less than exact.
  var hadInexactContext: Bool = false
  var trustBefore: Trust = .exact
  var trust: Trust = .exact
  /// Whether a change to something that it read went untracked, now or earlier.
  var missedChange: Bool = false
  /// Whether this step wrote a place that it reads and is not subscribed to, even to no effect.
  var readsUntrackedWrite: Bool = false
  /// Whether it wrote a place that one of its rows read, even a row that is no longer there.
  var hasWrittenRow: Bool = false
  /// The values that the engine may be holding for it in place of the latest.
  var olderValues: [Record] = []
  /// Whether the new value is certainly unequal to every one that the engine may have held.
  var isCertainlyReplaced: Bool = false

  /// The first range of each `ForEach` with no id, and those of them that it has now outgrown.
  var firstRanges: [BodyPath: Value] = [:]
  var outgrownRanges: [(path: BodyPath, first: Value)] = []
  /// What each `@State` that nobody has ever read held when the view last ran. Nil once that is in doubt.
  var unreadState: [Address: Value]? = [:]
  /// What the sheet that this update presents must see in place of the state as it is.
  var lateReads: [Address: Value] = [:]
  /// What its state must hold: as it began, and then as written.
  var ledger: [Value] = []

  // The engine's side.
  var shownBefore: RenderedView?
  var shown: RenderedView?
  var visit: Visit?
  /// The kinds of staleness that it is blamed for.
  public internal(set) var blame: Set<Mismatch.Kind> = []
  /// Whether the oracle has read all state as it was last written, even if that write was dropped.
  var readsWhatWasWritten: Bool = true
  var isLedgerKept: Bool = true

  init(in simulation: Simulation, parent: ViewFacts?, after: RenderedView) {
    self.simulation = simulation
    type = simulation.program.types[after.type]
    self.parent = parent
    self.after = after
  }

  func owns(_ address: Address) -> Bool {
    after.state.map { ($0..<$0 + type.stateFields.count).contains(address) } ?? false
  }

  /// Whether one of its rows runs, or for nil, its body.
  func runs(_ row: BodyPath?) -> Certainty { row.map { rowRuns[$0] ?? .yes } ?? runs }

  /// Notes something that may be behind, and that no new value of the view would bring up to date.
  func distrust(_ level: Trust) {
    guard level != .exact else { return }
    (trust, hadInexactContext) = (min(trust, level), true)
  }

  var isUnderEquality: Bool { input?.usesOwnEquality == true || parent?.isUnderEquality == true }
}
