import DiffModel

/// Works out ``ViewFacts`` update by update, by walking the oracle's old and new trees together.
struct FactFinder {
  private unowned let simulation: Simulation
  private var previous: DenseMap<ViewFacts> = DenseMap()
  private var writes: [Write] = []
  private var found: [ViewFacts] = []
  /// The state that any body had read before this update.
  private var everRead: DenseMap<Bool> = DenseMap()
  /// The state that a run of its owner has read.
  private var readByOwner: DenseMap<Bool> = DenseMap()
  /// The state that a view which was certainly current has read directly, whoever's it is.
  private var certainlyRead: DenseMap<Bool> = DenseMap()
  /// The state whose writes have not all been stored, so that the oracle may have seen other values.
  private var everDropped: DenseMap<Bool> = DenseMap()
  /// The last value written to each piece of state, whether it was stored or dropped.
  private var written: DenseMap<Value> = DenseMap()
  /// Whether the engine's bodies have so far read just what the oracle's have.
  private var areReadsKnown: Bool = true

  private var interpreter: Interpreter { simulation.interpreter }

  init(_ simulation: Simulation) {
    self.simulation = simulation
  }

  /// The facts for the simulation's latest update, parents first.
  mutating func advance(by update: Update) throws -> [ViewFacts] {
    (writes, found) = (update.writes, [])
    for address in interpreter.heap.dropped.keys { everDropped[address] = true }
    visit(
      try simulation.expectedScreen(), placement: nil, oldPlacement: nil, parent: nil,
      environment: [])
    previous.removeAll()
    for facts in found { previous[facts.after.identity.index] = facts }
    noteShown(simulation.screen)
    for visit in update.visits { previous[visit.identity.index]?.visit = visit }
    for facts in found where facts.type.ownsState { checkLedger(of: facts) }
    for write in writes where interpreter.heap[write.address].kind == .state {
      written[write.address] = write.new
    }
    for facts in found {
      areReadsKnown = areReadsKnown && facts.trust == .exact
      for read in facts.after.reads {
        everRead[read.address] = true
        if let value = written[read.address], !interpreter.areSame(read.value, value) {
          facts.readsWhatWasWritten = false
        }
        if facts.trust == .exact, !read.isThroughBinding { certainlyRead[read.address] = true }
      }
    }
    return found
  }

  private func noteShown(_ view: RenderedView) {
    previous[view.identity.index]?.shown = view
    for case let child? in view.children { noteShown(child) }
  }

  private mutating func visit(
    _ view: RenderedView, placement: Placement?, oldPlacement: Placement?, parent: ViewFacts?,
    environment inherited: [(key: Int, changed: Certainty)]
  ) {
    let facts = ViewFacts(in: simulation, parent: parent, after: view)
    let earlier = previous[view.identity.index]
    found.append(facts)
    facts.shownBefore = earlier?.shown
    facts.isHidden = parent?.isHidden == true || placement?.context.isHidden == true
    facts.contextTrust = view.failure == nil ? parent?.trust ?? .exact : .suspect
    facts.isOffered = parent?.runs(placement?.context.builder) ?? .no
    var environment = inherited
    if let placement, placement.context.environment != nil {
      environment += environmentChanges(from: oldPlacement, to: placement, for: facts)
    }
    facts.hadInexactContext = earlier?.hadInexactContext == true || facts.contextTrust != .exact
    if let earlier {
      follow(facts, from: earlier, offer: placement?.view, environment: environment)
    } else {
      facts.trust = facts.contextTrust
    }
    followRanges(of: facts, from: earlier)
    for read in view.reads where interpreter.heap.dropped[read.address] != nil {
      facts.distrust(trust(in: interpreter.heap[read.address].value, for: read.value))
    }
    if let earlier, facts.type.ownsState { followUnreadState(of: facts, from: earlier) }
    if facts.type.isPresenter { followPresentation(facts) }
    if let state = view.state {
      for read in view.reads
      where (state..<state + facts.type.stateFields.count).contains(read.address) {
        readByOwner[read.address] = true
      }
    }
    for index in view.children.indices {
      guard let child = view.children[index] else { continue }
      let placement = view.placements[index]
      let old = facts.before?.index(of: placement.path, near: index).flatMap {
        facts.before?.placements[$0]
      }
      visit(
        child, placement: placement, oldPlacement: old?.view?.value.type == child.type ? old : nil,
        parent: facts, environment: environment)
    }
  }

  private func followRanges(of facts: ViewFacts, from earlier: ViewFacts?) {
    for (path, range) in facts.after.constantRanges {
      let first = earlier?.firstRanges[path] ?? range
      facts.firstRanges[path] = first
      if !interpreter.areSame(first, range) { facts.outgrownRanges.append((path, first)) }
    }
    if !facts.outgrownRanges.isEmpty { facts.distrust(.suspect) }
  }

  private func followUnreadState(of facts: ViewFacts, from earlier: ViewFacts) {
    var unread = earlier.unreadState
    for write in writes
    where facts.owns(write.address) && everRead[write.address] == nil
      && unread?[write.address] == nil
    {
      unread?[write.address] = write.old
    }
    facts.unreadState =
      facts.runs == .maybe || !facts.isKnown
      ? nil : facts.runs == .yes ? unread.map { _ in [:] } : unread
  }

  /// The rule about presentations, restated.
  private func followPresentation(_ facts: ViewFacts) {
    let ancestors = sequence(first: facts, next: \.parent)
    let reads = facts.after.reads.filter { $0.way == .inPresentation }
    for (position, read) in reads.enumerated() where certainlyRead[read.address] == nil {
      guard let owner = ancestors.first(where: { $0.owns(read.address) }) else { continue }
      let old = owner.unreadState?[read.address]
      let isUnread = everRead[read.address] == nil && owner.unreadState != nil
      if old != nil || !isUnread { facts.distrust(.suspect) }
      // What it reads after the first depends on what it saw.
      let isFirstReader = !found.contains { earlier in
        earlier !== facts
          && (earlier.after.failure != nil
            || earlier.after.reads.contains { $0.address == read.address })
      }
      // Where taking a binding is a read, that binding carries the value as it is now.
      let projection = "$" + interpreter.field(of: interpreter.heap[read.address]).name
      let isBound =
        simulation.profile.bindings == .snapshot
        && owner.type.expressions.contains { $0.identifier == projection }
      if position == 0, isUnread, isFirstReader, !isBound, facts.isKnown, facts.runs == .yes {
        facts.lateReads[read.address] = old
      }
    }
  }

  /// Outermost first.
  private func environmentChanges(from old: Placement?, to new: Placement, for facts: ViewFacts)
    -> [(key: Int, changed: Certainty)]
  {
    let writes = EnvironmentWrite.list(new.context.environment)
    guard let old, let writer = facts.parent else { return writes.map { ($0.key, .no) } }
    return zip(EnvironmentWrite.list(old.context.environment), writes).reversed().map { old, new in
      let key = simulation.program.environmentKeys[new.key]
      if key.holdsContent { return (new.key, writer.runs(new.builder)) }
      func compare(isInWrapper: Bool) -> InputChange {
        ChangeFinder(values(madeBy: writer), in: simulation, isInWrapper: isInWrapper)
          .change(of: key, from: old.value, to: new.value)
      }
      var change = compare(isInWrapper: false)
      if simulation.profile.environmentReaders == .compareAgain, change.differs != .no,
        case let readers = compare(isInWrapper: true), readers.differs < change.differs
      {
        change = readers
      }
      let changed = min(change.differs, writer.runs(new.builder))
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
    (facts.before, facts.trustBefore) = (before, earlier.trust)
    (facts.missedChange, facts.ledger) = (earlier.missedChange, earlier.ledger)
    facts.isNotified =
      writes.lazy.map { [self] in notifies(facts, before: before, of: $0) }.max() ?? .no
    facts.isNotifiedByWrite = facts.isNotified == .yes
    facts.readsUntrackedWrite = writes.contains { write in
      before.reads.contains {
        $0.address == write.address
          && ($0.way == .throughDefaults
            || [.published, .untracked].contains(interpreter.heap[write.address].kind))
      }
        && notifies(facts, before: before, of: write) != .yes
    }
    for field in facts.type.fields where field.wrapper == .environment {
      let changed = environment.last { $0.key == field.environmentKey }?.changed
      facts.isNotified = max(facts.isNotified, changed ?? remakesDefault(field, after: environment))
    }
    facts.trust = min(facts.contextTrust, earlier.trust)
    facts.runs = facts.isNotified
    if let offer, let parent = facts.parent {
      func change(from old: Record) -> InputChange {
        ChangeFinder(values(madeBy: parent), in: simulation).change(
          ofView: old, into: offer)
      }
      let input = change(from: before.value)
      facts.input = input
      facts.runs = max(facts.runs, min(input.differs, facts.isOffered))
      facts.isCertainlyReplaced =
        facts.contextTrust == .exact && facts.isOffered == .yes && input.differs == .yes
        && (earlier.trust == .exact
          || earlier.olderValues.allSatisfy { change(from: $0).differs == .yes })
      if !facts.isCertainlyReplaced { facts.trust = min(facts.trust, Trust(hiding: input)) }
      if !facts.isCertainlyReplaced, facts.trust != .exact {
        facts.olderValues = earlier.olderValues + [before.value]
      }
    }
    if !facts.isKnown, !facts.isNotifiedByWrite { facts.runs = .maybe }
    followRows(of: facts, from: before)
    guard !writes.isEmpty else { return }
    facts.hasWrittenRow = before.reads.contains { read in
      read.row != nil && writes.contains { $0.address == read.address }
    }
    for read in before.reads where facts.runs(read.row) != .yes {
      let trust = trust(in: read.value, for: interpreter.heap.value(writtenTo: read.address))
      guard trust != .exact else { continue }
      (facts.trust, facts.missedChange) = (min(facts.trust, trust), true)
      if read.row != nil { facts.distrust(trust) }
    }
  }

  /// The rule about a default that each reader makes, restated: any change to the environment
  /// makes it again, and an object that is made again is another.
  private func remakesDefault(
    _ field: FieldInfo, after environment: [(key: Int, changed: Certainty)]
  )
    -> Certainty
  {
    let keys = simulation.program.environmentKeys
    guard keys[field.environmentKey].isMadeByEachReader else { return .no }
    let changed = environment.filter { !keys[$0.key].holdsContent }.map(\.changed).max() ?? .no
    let type = simulation.program.info(of: field.type)
    // An environment that only the reader's own comparison calls equal has changed all the same.
    let isCertain = type?.isClass == true && type?.isEquatable == false
    return changed == .yes && isCertain ? .yes : environment.isEmpty ? .no : .maybe
  }

  private func values(madeBy maker: ViewFacts) -> ChangeFinder.Values {
    let followed = (maker.before?.reads ?? []).map(\.address).filter {
      maker.owns($0) && readByOwner[$0] != nil && everDropped[$0] == nil
    }
    return .oracles(parent: maker.after.identity, followed: Set(followed))
  }

  /// How well one value stands in for another.
  private func trust(in held: Value, for current: Value) -> Trust {
    if interpreter.areSame(held, current) { return .exact }
    return interpreter.areSame(held, current, ignoringUnused: true) ? .lawful : .suspect
  }

  /// The rule about rows that are built apart, restated.
  private func followRows(of facts: ViewFacts, from before: RenderedView) {
    for forEach in facts.after.forEaches {
      guard let old = before.forEaches.first(where: { $0.path == forEach.path }) else { continue }
      let change = ChangeFinder(values(madeBy: facts), in: simulation).change(
        ofForEach: old.value, into: forEach.value)
      var runs = min(change.differs, facts.runs(forEach.builder))
      if !facts.isKnown { runs = .maybe }
      if runs != .yes {
        facts.distrust(Trust(hiding: change))
        if !facts.isKnown { facts.hadInexactContext = true }
      }
      for row in forEach.rows {
        let isNotified = before.reads.contains { read in
          read.row == row && !subscribesWholeView(read, of: before)
            && writes.contains { tells(read, of: $0) }
        }
        facts.rowRuns[row] = isNotified ? .yes : runs
      }
    }
  }

  /// The table of triggers, restated.
  private func notifies(_ facts: ViewFacts, before: RenderedView, of write: Write) -> Certainty {
    func observes(_ object: Address) -> Bool {
      zip(facts.type.fields, before.installed.fields).contains {
        $0.observesObject && interpreter.areSame($1, .object(object))
      }
    }
    if before.reads.contains(where: { tells($0, of: write) && subscribesWholeView($0, of: before) })
    {
      return .yes
    }
    switch interpreter.heap[write.address].kind {
    case .state:
      guard write.leavesEqual != true, facts.owns(write.address) else { return .no }
      if readByOwner[write.address] != nil { return .yes }
      guard simulation.profile.stateReads == .owner else { return .no }
      return certainlyRead[write.address] != nil ? .yes : areReadsKnown ? .no : .maybe
    case .published: return observes(interpreter.heap.object(holding: write.address)) ? .yes : .no
    case .header: return observes(write.address) ? .yes : .no
    case .observable:
      // An `init` that a body calls may read its own object, and the oracle's body makes another.
      let field = interpreter.field(of: interpreter.heap[write.address])
      let readsItsOwnCopy = before.reads.contains {
        $0.address > write.address && interpreter.field(of: interpreter.heap[$0.address]) === field
          && simulation.program.types[field.reference.type].initializers.contains {
            simulation.program.reads(of: $0).contains(field.reference)
          }
      }
      return readsItsOwnCopy ? .maybe : .no
    case .untracked, .constant, .local, .detached, .computed: return .no
    }
  }

  /// Whether a write is passed on to whatever made a read.
  private func tells(_ read: Read, of write: Write) -> Bool {
    guard read.address == write.address, read.way != .throughDefaults else { return false }
    let cell = interpreter.heap[write.address]
    switch cell.kind {
    case .state:
      return write.leavesEqual != true
        && (simulation.profile.stateReads == .reader || read.way == .throughBinding)
    case .observable:
      if simulation.profile.equalObservableWrites == .notify,
        !interpreter.field(of: cell).isStoredDefault
      {
        return true
      }
      var isSameObject = false
      if case .object = write.old { isSameObject = interpreter.areSame(write.old, write.new) }
      return write.isInPlace || !(write.leavesEqual ?? isSameObject)
    case .published: return read.way == .throughBinding
    case .header, .untracked, .constant, .local, .detached, .computed: return false
    }
  }

  private func subscribesWholeView(_ read: Read, of view: RenderedView) -> Bool {
    read.row == nil
      || view.installed.fields.contains { interpreter.areSame($0, .cell(read.address)) }
  }

  /// The ledger starts from the oracle's initial values and takes only the steps' writes.
  private func checkLedger(of facts: ViewFacts) {
    guard let state = facts.shown?.state else { return }
    let cells = facts.type.stateFields.indices.map { interpreter.heap[state + $0] }
    if facts.ledger.isEmpty {
      facts.ledger = zip(facts.type.stateFields, cells).map {
        let stored = facts.after.value.fields[$0]
        let field = facts.type.fields[$0]
        return field.isFetched || interpreter.isPutOff(stored, of: field) ? $1.value : stored
      }
    }
    for write in writes
    where !write.isDropped && facts.ledger.indices.contains(state.distance(to: write.address)) {
      facts.ledger[state.distance(to: write.address)] = write.new
    }
    facts.isLedgerKept = zip(facts.ledger, cells).allSatisfy {
      interpreter.areSame($0, $1.value, ignoringUnused: true)
    }
  }
}
