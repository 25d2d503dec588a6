/// The incremental engine: it visits only the views that a step invalidates, and their children.
///
/// It keeps the books. Every decision is made by ``Gates``.
final class Engine {
  let interpreter: Interpreter
  let identities: IdentityTable
  let gates: Gates
  let states: StateStore
  var graph: DependencyGraph = DependencyGraph()
  var update: Update = Update()
  /// Numbers the updates, from 1.
  var epoch: Int32 = 1
  /// The live views of each type in screen order, until the structure changes.
  var instances: [Int: [Node]] = [:]
  private(set) var root: Node?

  init(_ interpreter: Interpreter, identities: IdentityTable, states: StateStore, gates: Gates) {
    self.interpreter = interpreter
    self.identities = identities
    self.states = states
    self.gates = gates
  }

  func start(_ view: ChildView, environment: EnvironmentWrite?) throws -> Node {
    let node = try build(
      view, in: Placement.Context(environment: environment), under: nil, lineage: nil)
    root = node
    return node
  }

  /// Gate 1, then one pass down from the root.
  func respond(to writes: [Write]) throws {
    if update.firstNewCell == 0 { update.firstNewCell = interpreter.heap.count }
    for transaction in gates.transactions(writes) {
      for write in transaction {
        for source in gates.sources(notifiedBy: write, in: interpreter.heap) {
          try interpreter.spend(graph.subscriberCount(of: source), at: interpreter.callOrigin)
          graph.invalidateSubscribers(of: source, by: .write(write.address))
        }
      }
      if let root, root.isPending { try visit(root, offering: nil) }
    }
  }

  /// All that has happened since the last call, which for a step with tasks is several passes.
  func finishUpdate() -> Update {
    defer {
      update = Update()
      epoch += 1
    }
    return update
  }

  /// Gates 3 and 4 for a view that already exists. `offer` is nil if its parent did not run.
  func visit(_ node: Node, offering offer: ChildView?) throws {
    let old = node.value
    let comparison = try offer.map { try compare(node, with: $0) }
    let runs = gates.runs(after: comparison, isInvalidated: !node.triggers.isEmpty)
    let visit = Visit(
      identity: node.identity, type: node.type.index, isNew: false, comparison: comparison,
      triggers: node.triggers, didRun: runs, values: offer.map { (old, $0.value) })
    node.triggers = []
    if runs { return try run(node, as: visit, lineage: nil) }
    if comparison != nil { update.visits.append(visit) }
    guard node.isPending else { return }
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
    let comparison = try gates.comparator.compareView(pair, isAsked: offer.isAsked)
    if comparison.rule != .notCompared { update.compared += 1 }
    if gates.adoptsNewValue(of: node, after: comparison) {
      node.value = offer.value
      node.rendered = nil
    }
    if gates.reinitializesState(after: comparison) { try giveState(to: node) }
    return comparison
  }

  /// Runs a body and carries its output through the rest of the gates.
  func run(_ node: Node, as visit: Visit, lineage: Lineage?) throws {
    let (index, commits, actions) = (
      update.visits.count, update.commits.count, update.replacedActions.count
    )
    update.visits.append(visit)
    node.isPending = true
    node.runs += 1
    node.installed = try interpreter.install(node.value, state: node.state) { key in
      gates.provider(of: key, among: node.providers)?.value
    }
    let body = try interpreter.evaluateBody(
      of: node.installed, as: node.identity, isLazy: node.isLazy, isReplay: false)
    for source in body.duplicateIDs { update.duplicateIDs.append((node.type.index, source)) }
    for origin in body.unstableIDs { update.unstableIDs.append((index, origin)) }
    (node.reads, node.controls) = (body.reads, body.controls)
    subscribe(node)
    var placements: [Placement] = []
    try flatten(body.content, in: Placement.Context(), into: &placements, of: node)
    try reconcile(node, with: placements, lineage: lineage)
    finish(node)
    update.visits[index].commits = commits..<update.commits.count
    update.visits[index].replacedActions = actions..<update.replacedActions.count
  }

  private func finish(_ node: Node) {
    node.isPending = false
    node.pendingChildren = []
    node.rendered = nil
  }

  private func subscribe(_ node: Node) {
    for read in node.reads {
      guard let subscription = gates.subscription(of: node, to: read, in: interpreter.heap) else {
        continue
      }
      graph.subscribe(node, to: read.address, subscription)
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
  }

  /// Lists the primitives and child views in a body's output, each with its path.
  private func flatten(
    _ content: Content, in context: Placement.Context, into placements: inout [Placement],
    of node: Node
  ) throws {
    try interpreter.spend(1, at: node.type.origin)
    var inner = context
    switch content {
    case .primitive(let primitive):
      placements.append(Placement(context: context, item: .primitive(primitive)))
    case .child(let view):
      placements.append(Placement(context: context, item: .view(view)))
    case .group(let items):
      for (position, item) in items.enumerated() {
        inner.path = identities.path(context.path, PathComponent(kind: .position, value: position))
        try flatten(item, in: inner, into: &placements, of: node)
      }
    case .keyed(let key, let item):
      inner.path = identities.path(context.path, key)
      try flatten(item, in: inner, into: &placements, of: node)
    case .erased(let erased):
      inner.path = identities.path(
        context.path, PathComponent(kind: .erasedType, value: erased.type))
      inner.isErased = true
      try flatten(erased.content, in: inner, into: &placements, of: node)
    case .rows(let rows):
      for row in rows {
        inner.path = identities.path(context.path, PathComponent(kind: .row, value: row.key))
        if row.occurrence > 0 {
          inner.path = identities.path(
            inner.path, PathComponent(kind: .occurrence, value: row.occurrence))
        }
        inner.row = EnclosingRow(row, outer: context.row)
        try flatten(row.content, in: inner, into: &placements, of: node)
      }
    case .styled(let modifier, let item):
      inner.style = Style(modifier, outer: context.style)
      try flatten(item, in: inner, into: &placements, of: node)
    case .environment(let key, let value, let item):
      inner.environment = EnvironmentWrite(key: key, value: value, outer: context.environment)
      try flatten(item, in: inner, into: &placements, of: node)
    }
  }
}

/// Where each identity's state is. The engine writes it; the oracle only looks things up.
final class StateStore {
  private var firstCells: DenseMap<Address> = DenseMap()

  subscript(identity: Identity) -> Address? {
    get { firstCells[identity.index] }
    set { firstCells[identity.index] = newValue }
  }
}
