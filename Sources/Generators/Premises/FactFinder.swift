import DiffModel

/// Works out ``ViewFacts`` update by update, by walking the oracle's old and new trees together.
struct FactFinder {
  private unowned let simulation: Simulation
  private var previous: DenseMap<ViewFacts> = DenseMap()
  private var writes: [Write] = []
  private var found: [ViewFacts] = []
  /// The state that any body had read before this update.
  private var everRead: Set<Address> = []

  private var interpreter: Interpreter { simulation.interpreter }

  init(_ simulation: Simulation) {
    self.simulation = simulation
  }

  /// The facts for the simulation's latest update, parents first.
  mutating func advance(by update: Update) throws -> [ViewFacts] {
    (writes, found) = (update.writes, [])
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
    for visit in update.visits { previous[visit.identity.index]?.visit = visit }
    for facts in found where facts.type.ownsState { checkLedger(of: facts) }
    for facts in found { everRead.formUnion(facts.after.reads.lazy.map(\.address)) }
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
    followRanges(of: facts, from: earlier)
    if let earlier, facts.type.ownsState { followUnreadState(of: facts, from: earlier) }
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

  private func followRanges(of facts: ViewFacts, from earlier: ViewFacts?) {
    for (path, range) in facts.after.constantRanges {
      let first = earlier?.firstRanges[path] ?? range
      facts.firstRanges[path] = first
      if !interpreter.areSame(first, range) { facts.outgrownRanges.append((path, first)) }
    }
    // No later value heals this.
    if !facts.outgrownRanges.isEmpty { (facts.trust, facts.hadInexactContext) = (.suspect, true) }
  }

  /// The rule about presentations, restated.
  private func followUnreadState(of facts: ViewFacts, from earlier: ViewFacts) {
    guard let state = facts.after.state else { return }
    let own = state..<state + facts.type.stateFields.count
    var unread = earlier.unreadState
    for write in writes
    where own.contains(write.address) && !everRead.contains(write.address)
      && unread?[write.address] == nil
    {
      unread?[write.address] = write.old
    }
    facts.unreadState =
      facts.runs == .maybe || !facts.isKnown
      ? nil : facts.runs == .yes ? unread.map { _ in [:] } : unread
    let firstReads = facts.after.reads.filter {
      $0.way == .inPresentation && own.contains($0.address)
        && !facts.stateEverRead.contains($0.address)
    }
    guard
      firstReads.contains(where: {
        unread == nil || unread?[$0.address] != nil || everRead.contains($0.address)
      })
    else { return }
    (facts.trust, facts.hadInexactContext) = (.suspect, true)

    let causes = Set(
      writes.filter { notifies(facts, before: earlier.after, of: $0) }.map(\.address))
    let isAlone =
      (facts.input?.differs ?? .no) == .no
      && !facts.type.fields.contains { $0.wrapper == .environment }
    guard facts.isKnown, isAlone, causes.count == 1, Array(causes) == facts.after.presentingFlags,
      causes.allSatisfy(own.contains)
    else { return }
    // What it reads after that depends on what it saw.
    if firstReads[0].address
      == facts.after.reads.first(where: { $0.way == .inPresentation })?.address,
      !everRead.contains(firstReads[0].address)
    {
      facts.lateReads[firstReads[0].address] = unread?[firstReads[0].address]
    }
  }

  /// Outermost first.
  private func environmentChanges(from old: Placement?, to new: Placement, for facts: ViewFacts)
    -> [(key: Int, changed: Certainty)]
  {
    let writes = EnvironmentWrite.list(new.context.environment)
    guard let old, let writer = facts.parent else { return writes.map { ($0.key, .no) } }
    return zip(EnvironmentWrite.list(old.context.environment), writes).reversed().map { old, new in
      if simulation.program.environmentKeys[new.key].holdsContent { return (new.key, writer.runs) }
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
      before.reads.contains {
        $0.address == write.address
          && ($0.way == .throughDefaults
            || [.published, .untracked].contains(interpreter.heap[write.address].kind))
      }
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
    let read = before.reads.last { $0.address == write.address && $0.way != .throughDefaults }
    func observes(_ object: Address) -> Bool {
      zip(facts.type.fields, before.installed.fields).contains {
        $0.observesObject && interpreter.areSame($1, .object(object))
      }
    }
    switch interpreter.heap[write.address].kind {
    case .state:
      return write.leavesEqual != true
        && (read != nil || facts.stateEverRead.contains(write.address))
    case .observable:
      return read != nil && (write.isInPlace || !(write.leavesEqual ?? write.keepsObject))
    case .published:
      return read?.isThroughBinding == true
        || observes(interpreter.heap.object(holding: write.address))
    case .header: return observes(write.address)
    case .untracked, .constant, .local, .detached, .computed: return false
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
