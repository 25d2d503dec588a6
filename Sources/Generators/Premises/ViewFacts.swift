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

/// What the oracle and the step's writes say about one view in one step, and beside it what the
/// engine did. Premises use only the first part; claims are about the second.
final class ViewFacts {
  let type: TypeInfo
  let parent: ViewFacts?
  /// The oracle's view after the step, and before it unless it is new.
  let after: RenderedView
  var before: RenderedView?
  /// Nil if it is new or the root.
  var input: InputChange?
  /// Whether a write or an environment change must have invalidated it.
  var isNotified: Certainty = .no
  var isNotifiedByWrite: Bool = false
  var runs: Certainty = .yes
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
  /// The values that the engine may be holding for it after this step, and before.
  var candidates: [Record] = []
  /// Whether the new value is certainly unequal to every one that the engine may have held.
  var isCertainlyReplaced: Bool = false
  var stateEverRead: Set<Address> = []
  /// What its state must hold: as it began, and then as written.
  var ledger: [Value] = []

  // The engine's side.
  var shownBefore: RenderedView?
  var shown: RenderedView?
  var visit: Visit?
  var isLedgerKept: Bool = true

  init(type: TypeInfo, parent: ViewFacts?, after: RenderedView) {
    self.type = type
    self.parent = parent
    self.after = after
  }

  var didRun: Bool { visit?.didRun == true }

  /// Whether the oracle knows exactly what the engine held for it, and what it was offered.
  var isKnown: Bool { before != nil && contextTrust == .exact && trustBefore == .exact }

  /// How its value changed, if it is known and its parent must have run.
  var offer: InputChange? { isKnown && parent?.runs == .yes ? input : nil }

  /// The same, if nothing else could make it run.
  var quietOffer: InputChange? { isNotified == .no ? offer : nil }

  var isUnderEquality: Bool { input?.usesOwnEquality == true || parent?.isUnderEquality == true }
}

/// Works out ``ViewFacts`` step by step, by walking the oracle's old and new trees together.
struct FactFinder {
  private let simulation: Simulation
  private var previous: DenseMap<ViewFacts> = DenseMap()
  private var writes: [Write] = []
  private var found: [ViewFacts] = []

  private var interpreter: Interpreter { simulation.interpreter }

  init(_ simulation: Simulation) {
    self.simulation = simulation
  }

  /// The facts for the simulation's latest step, parents first.
  mutating func advance() throws -> [ViewFacts] {
    (writes, found) = (simulation.update.writes, [])
    visit(
      try simulation.expectedScreen(), placement: nil, oldPlacement: nil, parent: nil,
      environment: [])
    let earlier = previous
    previous = DenseMap()
    for facts in found {
      previous[facts.after.identity.index] = facts
      facts.shownBefore = earlier[facts.after.identity.index]?.shown
    }
    for view in simulation.screen.allViews { previous[view.identity.index]?.shown = view }
    for visit in simulation.update.visits { previous[visit.identity.index]?.visit = visit }
    for facts in found where facts.type.ownsState { checkLedger(of: facts) }
    return found
  }

  private mutating func visit(
    _ view: RenderedView, placement: Placement?, oldPlacement: Placement?, parent: ViewFacts?,
    environment inherited: [(key: Int, changed: Certainty)]
  ) {
    let facts = ViewFacts(type: simulation.program.types[view.type], parent: parent, after: view)
    let earlier = previous[view.identity.index]
    found.append(facts)
    facts.contextTrust = view.failure == nil ? parent?.trust ?? .exact : .suspect
    var environment = inherited
    if let placement, placement.context.environment != nil {
      environment += environmentChanges(from: oldPlacement, to: placement, for: facts)
    }
    facts.hadInexactContext = earlier?.hadInexactContext == true || facts.contextTrust != .exact
    if let earlier {
      follow(facts, from: earlier, offer: placement?.view, environment: environment)
    } else {
      (facts.trust, facts.candidates) = (facts.contextTrust, [view.value])
    }
    if let state = view.state {
      for read in view.reads
      where (state..<state + facts.type.stateFields.count).contains(read.address) {
        facts.stateEverRead.insert(read.address)
      }
    }
    guard view.children.contains(where: { $0 != nil }) else { return }
    var oldPlacements = [Placement?](repeating: nil, count: view.placements.count)
    if let before = facts.before {
      for (new, old) in view.placements(sharedWith: before) {
        oldPlacements[new] = before.placements[old]
      }
    }
    for (index, child) in view.children.enumerated() {
      guard let child else { continue }
      visit(
        child, placement: view.placements[index], oldPlacement: oldPlacements[index], parent: facts,
        environment: environment)
    }
  }

  /// Outermost first.
  private func environmentChanges(from old: Placement?, to new: Placement, for facts: ViewFacts)
    -> [(key: Int, changed: Certainty)]
  {
    let writes = EnvironmentWrite.list(new.context.environment)
    guard let old, let writer = facts.parent else { return writes.map { ($0.key, .no) } }
    return zip(EnvironmentWrite.list(old.context.environment), writes).reversed().map { old, new in
      let change = InputChange(
        environment: old.value, new.value, key: simulation.program.environmentKeys[new.key],
        parent: writer.after.identity, in: simulation)
      let changed = min(change.differs, writer.runs)
      if changed != .yes || facts.contextTrust != .exact {
        facts.contextTrust = min(facts.contextTrust, Trust(hiding: change))
      }
      return (new.key, changed)
    }
  }

  private func follow(
    _ facts: ViewFacts, from earlier: ViewFacts, offer: ChildView?,
    environment: [(key: Int, changed: Certainty)]
  ) {
    let before = earlier.after
    (facts.before, facts.trustBefore, facts.stateEverRead) = (
      before, earlier.trust, earlier.stateEverRead
    )
    (facts.missedChange, facts.ledger) = (earlier.missedChange, earlier.ledger)
    facts.isNotifiedByWrite = writes.contains { notifies(facts, before: before, of: $0) }
    facts.isNotified = facts.isNotifiedByWrite ? .yes : .no
    facts.readsUntrackedWrite = writes.contains { write in
      [.published, .untracked].contains(interpreter.heap[write.address].kind)
        && before.reads.contains { $0.address == write.address }
        && !notifies(facts, before: before, of: write)
    }
    for field in facts.type.fields where field.wrapper == .environment {
      facts.isNotified = max(
        facts.isNotified, environment.last { $0.key == field.environmentKey }?.changed ?? .no)
    }
    facts.trust = min(facts.contextTrust, earlier.trust)
    facts.runs = facts.isNotified
    facts.candidates = earlier.candidates
    if let offer, let parent = facts.parent {
      func change(from old: Record) -> InputChange {
        InputChange(view: old, offer, parent: parent.after.identity, in: simulation)
      }
      let input = change(from: before.value)
      facts.input = input
      facts.runs = max(facts.runs, min(input.differs, parent.runs))
      facts.isCertainlyReplaced =
        facts.contextTrust == .exact && parent.runs == .yes && input.differs == .yes
        && (earlier.trust == .exact
          || earlier.candidates.allSatisfy { change(from: $0).differs == .yes })
      if !facts.isCertainlyReplaced { facts.trust = min(facts.trust, Trust(hiding: input)) }
      facts.candidates =
        (facts.isCertainlyReplaced || facts.trust == .exact ? [] : earlier.candidates) + [
          offer.value
        ]
    }
    if !facts.isKnown, !facts.isNotifiedByWrite { facts.runs = .maybe }
    guard facts.runs != .yes, !writes.isEmpty else { return }
    for read in before.reads
    where !interpreter.areSame(read.value, interpreter.heap[read.address].value) {
      let isUnused = interpreter.areSame(
        read.value, interpreter.heap[read.address].value, ignoringUnused: true)
      facts.trust = min(facts.trust, isUnused ? .lawful : .suspect)
      facts.missedChange = true
    }
  }

  /// The table of triggers, restated.
  private func notifies(_ facts: ViewFacts, before: RenderedView, of write: Write) -> Bool {
    let read = before.reads.last { $0.address == write.address }
    switch interpreter.heap[write.address].kind {
    case .state:
      return write.leavesEqual != true
        && (read != nil || facts.stateEverRead.contains(write.address))
    case .observable:
      return read != nil && (write.isInPlace || !(write.leavesEqual ?? write.keepsObject))
    case .published:
      let object = Value.object(interpreter.heap.object(holding: write.address))
      return read?.isThroughBinding == true
        || zip(facts.type.fields, before.installed.fields).contains {
          $0.observesObject && interpreter.areSame($1, object)
        }
    default:
      return false
    }
  }

  /// The ledger starts from the oracle's initial values and takes only the steps' writes.
  private func checkLedger(of facts: ViewFacts) {
    guard let state = facts.shown?.state else { return }
    let cells = facts.type.stateFields.indices.map { interpreter.heap[state + $0] }
    if facts.ledger.isEmpty {
      facts.ledger = zip(facts.type.stateFields, cells).map {
        $1.kind == .state ? facts.after.value.fields[$0] : $1.value
      }
    }
    for write in writes where facts.ledger.indices.contains(write.address - state) {
      facts.ledger[write.address - state] = write.new
    }
    facts.isLedgerKept = zip(facts.ledger, cells).allSatisfy {
      interpreter.areSame($0, $1.value, ignoringUnused: true)
    }
  }
}
