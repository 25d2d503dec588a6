/// The incremental engine: it visits only the views that a step invalidates, and their children.
///
/// It keeps the books. Every decision is made by ``Gates``.
final class Engine {
  let interpreter: Interpreter
  let identities: IdentityTable
  let gates: Gates

  var graph: DependencyGraph = DependencyGraph()
  var update: Update = Update()
  /// Numbers the updates, from 1.
  var epoch: Int32 = 1
  /// The live views of each type in screen order, until the structure changes.
  var instances: [TypeIndex: [Node]] = [:]
  /// The effects that this update has found due, in the order of finding them.
  var queued: [QueuedEffect] = []
  /// The place of each live `.onReceive`, by its subscription.
  var receivers: [Address: (node: Node, path: BodyPath)] = [:]
  /// For each `@State` that no body has ever read, what it held when its owner last ran.
  private var unreadState: [Address: Value] = [:]
  private(set) var root: Node?

  init(_ interpreter: Interpreter, identities: IdentityTable, gates: Gates) {
    self.interpreter = interpreter
    self.identities = identities
    self.gates = gates
    guard gates.profile.stateWrites == .droppedIfEqual else { return }
    interpreter.dropsWrite = { [unowned interpreter] old, new, type in
      try gates.dropsWrite(ScenarioPair(old, new, as: type, in: interpreter))
    }
  }

  func start(_ view: ChildView, environment: EnvironmentWrite?) throws -> Node {
    let node = try build(
      view, in: Placement.Context(environment: environment), under: nil, lineage: nil)
    root = node
    return node
  }

  /// Gate 1, then one pass down from the root.
  func respond(to writes: [Write]) throws {
    update.firstNewCell = interpreter.heap.end
    for write in writes
    where interpreter.heap[write.address].kind == .state
      && graph.subscriberCount(of: write.address) == 0
    {
      unreadState[write.address] = unreadState[write.address] ?? write.old
    }
    for transaction in gates.transactions(writes) {
      for write in transaction {
        for source in gates.sources(notifiedBy: write, in: interpreter.heap) {
          try interpreter.spend(graph.subscriberCount(of: source), at: interpreter.callOrigin)
          graph.invalidateSubscribers(of: source, by: .write(write.address))
        }
      }
      if let root, root.isPending { try visit(root, offering: nil) }
    }
    queueReceipts()
  }

  /// All that has happened since the last call.
  func finishUpdate() -> Update {
    defer {
      update = Update()
      queued = []
      epoch += 1
    }
    update.effects = effectsInOrder()
    return update
  }

  /// Gates 3 and 4 for a view that already exists. `offer` is nil if its parent did not run.
  func visit(_ node: Node, offering offer: ChildView?) throws {
    let old = node.value
    let comparison = try offer.map { try compare(node, with: $0) }
    let runs = gates.runs(after: comparison, isInvalidated: !node.triggers.isEmpty)
    let visit = Visit(
      identity: node.identity, type: node.type.index, isNew: false, comparison: comparison,
      triggers: node.triggers, didRun: runs, values: offer.map { (old, $0.value) },
      installedBefore: node.installed, firstNewCell: update.firstNewCell,
      earlierWrites: interpreter.writes.count)
    node.triggers = []
    if runs { return try run(node, as: visit, lineage: nil) }
    if comparison != nil { update.visits.append(visit) }
    guard node.isPending else { return }
    if let rows = node.rows, !rows.invalidated.isEmpty { return try rebuild(rows, of: node) }
    let pending = node.pendingChildren.sorted { $0.position < $1.position }
    if gates.descends(after: comparison) {
      for child in pending { try self.visit(child, offering: nil) }
    }
    finish(node)
  }

  private func compare(_ node: Node, with offer: ChildView) throws -> Comparison {
    let pair = ScenarioPair(
      old: .record(node.value), new: .record(offer.value), type: .declared(node.type.index),
      interpreter: interpreter)
    let comparison = try gates.comparator.compareView(
      pair, isUnderEquatable: offer.isUnderEquatable)
    if comparison.rule != .notCompared, !node.type.isPlaceholder { update.compared += 1 }
    if gates.adoptsNewValue(of: node, after: comparison) {
      node.value = offer.value
      node.rendered = nil
    }
    if gates.reinitializesState(after: comparison), node.type.ownsState {
      node.state = try interpreter.makeState(for: node.value)
    }
    return comparison
  }

  /// Runs a body and carries its output through the rest of the gates.
  func run(_ node: Node, as visit: Visit, lineage: Lineage?) throws {
    let (index, start, workBefore) = (update.visits.count, update.counts, interpreter.work)
    let queuedBefore = queued.count
    update.visits.append(visit)
    (node.isPending, node.ranIn) = (true, epoch)
    node.installed = try interpreter.install(node.value, as: node.identity, state: node.state) {
      key in
      node.keptEnvironment[key] ?? gates.provider(of: key, among: node.providers)?.value
    }
    let body = try interpreter.evaluateBody(
      of: node.installed, as: node.identity, state: node.state, stack: node.stack,
      isReplay: false, lag: gates.seesUnreadStateLate(node) ? unreadState : [:])
    let output = try output(of: body, for: node)
    forgetUnreadState(of: node, after: body)
    update.note(body, of: node.type, at: index, work: interpreter.work - workBefore)
    update.visits[index].earlierBody = node.body
    try adopt(output, in: node, lineage: lineage)
    update.close(visitAt: index, begunAt: start)
    update.visits[index].queuedEffects = queued.count > queuedBefore
  }

  /// Makes an output the view's own: its subscriptions, its effects, and what is under it.
  func adopt(_ output: Output, in node: Node, lineage: Lineage?) throws {
    node.runs += 1
    node.body = output.body
    output.body.placements = output.placements
    output.body.effects = output.effects
    node.reads = output.body.reads
    node.controls = output.body.controls
    node.rows = output.rows
    node.dormantEffects = output.dormantEffects
    (node.ranges, node.outgrownRanges) = (output.ranges, output.outgrownRanges)
    subscribe(node)
    try reconcile(node, with: output.effects, lineage: lineage)
    try reconcile(node, with: output.placements, lineage: lineage)
    finish(node)
  }

  /// State is no longer behind once its owner has run, or a sheet has read it.
  private func forgetUnreadState(of node: Node, after body: BodyEvaluation) {
    guard !unreadState.isEmpty else { return }
    for read in body.reads { unreadState[read.address] = nil }
    guard let state = node.state else { return }
    for address in state..<state + node.type.stateFields.count { unreadState[address] = nil }
  }

  private func finish(_ node: Node) {
    node.isPending = false
    node.pendingChildren = []
    node.rendered = nil
  }

  private func subscribe(_ node: Node) {
    for read in node.reads {
      var (subscriber, row): (Node?, BodyPath?) = (node, nil)
      switch gates.subscriber(to: read, by: node, in: interpreter.heap) {
      case .reader: break
      case .row(let path): row = path
      case .owner: subscriber = graph.owner(of: read.address)
      }
      guard let subscriber,
        let subscription = gates.subscription(of: subscriber, to: read, in: interpreter.heap)
      else { continue }
      graph.subscribe(subscriber, row: row, to: read.address, subscription)
    }
    guard node.type.hasWrappers else { return }
    for (field, value) in zip(node.type.fields, node.installed.fields) {
      if case .object(let object) = value,
        let subscription = gates.subscription(of: node, toObjectIn: field)
      {
        graph.subscribe(node, to: object, subscription)
      }
      if field.wrapper == .environment,
        let provider = gates.provider(of: field.environmentKey, among: node.providers)
      {
        graph.subscribe(node, to: &provider.subscribers, .untilNextRun)
      }
    }
    guard interpreter.freshness.ownDefaults[node.identity] != nil else { return }
    for provider in node.providers {
      graph.subscribe(node, to: &provider.makersOfDefaults, .untilNextRun)
    }
  }
}
