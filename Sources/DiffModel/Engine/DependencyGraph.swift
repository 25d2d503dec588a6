/// How long a read keeps its view subscribed.
enum Subscription {
  case untilNextRun
  /// For as long as the view lives.
  case lasting
}

/// Whom a read subscribes.
enum Subscriber {
  /// The view whose body made the read.
  case reader
  /// One row of that view, which is then built again by itself.
  case row(BodyPath)
  /// The view whose `@State` it is.
  case owner
}

/// The views that depend on one source.
///
/// Nothing ever unsubscribes. An edge records the run that made it and lapses when the view runs
/// again or dies, so dropping a view's dependencies costs nothing, however many share them.
struct Subscribers {
  struct Edge: Equatable {
    let serial: Int
    /// Nil if the subscription is lasting.
    let run: Int?
    /// Nil if it is the whole view's.
    let row: BodyPath?
  }

  fileprivate var edges: [Edge] = []
  fileprivate var lasting: Edge?
  fileprivate var sweepAt: Int = 8
}

/// Which views depend on which cells.
struct DependencyGraph {
  private var nodes: [Node?] = []
  private var cells: DenseMap<Subscribers> = DenseMap()
  /// For each `@State`, the serial of its view.
  private var owners: DenseMap<Int> = DenseMap()
  private(set) var liveCount: Int = 0

  var nextSerial: Int { nodes.count }

  mutating func add(_ node: Node) {
    nodes.append(node)
    liveCount += 1
  }

  mutating func remove(_ node: Node) {
    nodes[node.serial] = nil
    liveCount -= 1
  }

  mutating func noteState(of node: Node) {
    guard let state = node.state else { return }
    for address in state..<state + node.type.stateFields.count { owners[address] = node.serial }
  }

  /// Nil once that view has been destroyed.
  func owner(of address: Address) -> Node? { owners[address].flatMap { nodes[$0] } }

  /// - Complexity: O(1), amortised.
  mutating func subscribe(
    _ node: Node, row: BodyPath? = nil, to address: Address, _ subscription: Subscription
  ) {
    var subscribers = cells[address].take() ?? Subscribers()
    subscribe(node, row: row, to: &subscribers, subscription)
    cells[address] = subscribers
  }

  func subscribe(
    _ node: Node, row: BodyPath? = nil, to subscribers: inout Subscribers,
    _ subscription: Subscription
  ) {
    let edge = Subscribers.Edge(
      serial: node.serial, run: subscription == .lasting ? nil : node.runs, row: row)
    guard edge != subscribers.lasting else { return }
    if subscription == .lasting { subscribers.lasting = edge }
    subscribers.edges.append(edge)
    guard subscribers.edges.count >= subscribers.sweepAt else { return }
    subscribers.edges.removeAll { self.node(at: $0) == nil }
    subscribers.sweepAt = max(8, 2 * subscribers.edges.count)
  }

  func subscriberCount(of address: Address) -> Int { cells[address]?.edges.count ?? 0 }

  func subscribers(of address: Address) -> [Node] { cells[address]?.edges.compactMap(node) ?? [] }

  /// Each of them once.
  func nodes(among subscribers: Subscribers) -> [Node] {
    var seen: Set<Int> = []
    return subscribers.edges.compactMap(node).filter { seen.insert($0.serial).inserted }
  }

  func invalidateSubscribers(of address: Address, by trigger: Trigger) {
    for edge in cells[address]?.edges ?? [] {
      guard let node = node(at: edge) else { continue }
      if let row = edge.row { node.invalidate(row: row) } else { node.invalidate(by: trigger) }
    }
  }

  private func node(at edge: Subscribers.Edge) -> Node? {
    nodes[edge.serial].flatMap { edge.run == nil || edge.run == $0.runs ? $0 : nil }
  }
}
