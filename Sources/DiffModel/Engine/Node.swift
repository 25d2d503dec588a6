/// A live view.
final class Node {
  /// The engine's record of one placement.
  struct Occupant {
    /// Nil for a primitive.
    var node: Node?
    // The update in which each last happened to a primitive, so that none is counted twice.
    var insertedIn: Int32 = 0
    var changedIn: Int32 = 0
    var movedIn: Int32 = 0
  }

  /// Its index in the dependency graph. Unlike an identity, it is never used again.
  let serial: Int
  let identity: Identity
  let type: TypeInfo
  unowned let parent: Node?
  let depth: Int
  let stack: StackKind
  /// Its index among its parent's placements.
  var position: Int = 0
  /// Whether it is in a tab that is not selected.
  var isHidden: Bool = false

  /// The value that is kept while new ones compare equal to it.
  var value: Record
  var installed: Record
  var state: Address?
  /// The environment that it sees, of which the first `ownProviders` are set by its parent's body.
  var environment: Provider?
  var ownProviders: Int = 0

  /// The environment values that it has kept, though their writers have newer ones.
  var keptEnvironment: [Int: Value] = [:]

  /// How often its body has run, or its rows have been built again.
  var runs: Int = 0
  /// The update in which its body last ran.
  var ranIn: Int32 = 0
  /// The latest run of its body.
  var body: BodyEvaluation?
  /// Nil unless it has rows that are built apart.
  var rows: KeptRows?
  var reads: [Read] = []
  var controls: [Control] = []
  var effects: [PlacedEffect] = []
  /// The subscription of each `.onReceive`.
  var tokens: [BodyPath: Address] = [:]
  var dormantEffects: [Effect] = []
  /// The first range of each `ForEach` that has no id.
  var ranges: [BodyPath: Value] = [:]
  var outgrownRanges: [RowSource] = []
  @exclusivity(unchecked) var placements: [Placement] = []
  @exclusivity(unchecked) var occupants: [Occupant] = []
  /// Kept until something in it changes.
  var rendered: RenderedView?

  var triggers: [Trigger] = []
  /// Whether it, or something under it, is waiting for the update or in the middle of it.
  var isPending: Bool = false
  var pendingChildren: [Node] = []

  init(serial: Int, identity: Identity, type: TypeInfo, view: ChildView, parent: Node?) {
    self.serial = serial
    self.identity = identity
    self.type = type
    self.parent = parent
    depth = (parent?.depth ?? 0) + 1
    stack = view.stack
    value = view.value
    installed = view.value
  }

  func owns(_ address: Address) -> Bool {
    state.map { address >= $0 && address < $0 + type.stateFields.count } ?? false
  }

  /// Whether a cell is behind one of its own wrappers.
  func declares(_ address: Address) -> Bool {
    installed.fields.contains { if case .cell(address) = $0 { true } else { false } }
  }

  /// Nearest first.
  var providers: some Sequence<Provider> {
    sequence(state: environment) { next in
      defer { next = next?.outer }
      return next
    }
  }

  func invalidate(by trigger: Trigger) {
    if triggers.last != trigger { triggers.append(trigger) }
    markPending()
  }

  func invalidate(row: BodyPath) {
    rows?.invalidated.insert(row)
    markPending()
  }

  /// Marks the way from the root down to this view, so that the update visits nothing else.
  private func markPending() {
    var node = self
    while !node.isPending {
      node.isPending = true
      guard let parent = node.parent else { return }
      parent.pendingChildren.append(node)
      node = parent
    }
  }

  func render() -> RenderedView {
    if let rendered { return rendered }
    let view = RenderedView(identity: identity, value: value, installed: installed, state: state)
    (view.reads, view.controls) = (reads, controls)
    view.placements = placements
    view.effects = effects
    view.dormantEffects = dormantEffects
    view.outgrownRanges = outgrownRanges
    view.children = occupants.map { $0.node?.render() }
    rendered = view
    return view
  }
}

/// An environment value that a parent sets for one child, and the views under it that declare it.
final class Provider {
  let key: Int
  var value: Value
  let outer: Provider?
  var subscribers: Subscribers = Subscribers()
  /// The views under it that have made a default of their own, for any key.
  var makersOfDefaults: Subscribers = Subscribers()

  init(key: Int, value: Value, outer: Provider?) {
    self.key = key
    self.value = value
    self.outer = outer
  }
}
