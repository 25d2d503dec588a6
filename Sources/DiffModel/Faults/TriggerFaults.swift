extension Fault {
  static let triggerFaults: [Fault] = [
    Fault(
      "notify-on-equal-state", .trigger, NotifyOnEqualState.self,
      "A @State write notifies even when it leaves the value equal."),
    Fault(
      "silent-in-place-write", .trigger, SilentInPlaceWrite.self,
      "A change in place to an @Observable property notifies nobody."),
    Fault(
      "observe-whole-object", .trigger, ObserveWholeObject.self,
      "An @Observable write also notifies the readers of the properties before it."),
    Fault(
      "never-drop-subscription", .trigger, NeverDropSubscription.self,
      "A view stays subscribed to what it no longer reads."),
    Fault(
      "subscribe-on-first-run", .trigger, SubscribeOnFirstRun.self,
      "Only the reads of a view's first run subscribe it."),
    Fault(
      "forget-state-read", .trigger, ForgetStateRead.self,
      "An owner stops depending on @State that its latest body did not read."),
    Fault(
      "observe-first-object", .trigger, ObserveFirstObject.self,
      "A view stays with its first @ObservedObject when handed another."),
    Fault(
      "untracked-binding", .trigger, UntrackedBinding.self,
      "Reading through a binding does not subscribe."),
    Fault(
      "farthest-environment", .trigger, FarthestEnvironment.self,
      "The outermost environment writer wins, not the nearest."),
    Fault(
      "environment-always-changes", .trigger, EnvironmentAlwaysChanges.self,
      "Setting an environment value notifies, changed or not."),
    Fault(
      "update-per-write", .trigger, UpdatePerWrite.self, "Each write gets an update of its own."),
    Fault(
      "last-write-wins", .trigger, LastWriteWins.self,
      "Of several writes to one place, only the last is considered."),
    Fault(
      "silent-announcement", .trigger, SilentAnnouncement.self,
      "objectWillChange.send() notifies nobody."),
    Fault(
      "track-defaults", .trigger, TrackDefaults.self,
      "A body that reads UserDefaults is told when it changes."),
    Fault(
      "content-stops-at-modifier", .trigger, ContentStopsAtModifier.self,
      "A modifier goes on showing its first content."),
    Fault(
      "notify-on-same-object", .trigger, NotifyOnSameObject.self,
      "Assigning the same object to an @Observable property notifies."),
    Fault(
      "state-subscribes-reader", .trigger, misreading: .stateReads,
      "State that is read through a closure subscribes the reader, and not its owner."),
    Fault(
      "store-equal-write", .trigger, StoreEqualWrite.self,
      "A @State write that compares equal is not dropped."),
    Fault(
      "reader-takes-any-value", .trigger, misreading: .environmentReaders,
      "The reader of an environment value does not compare it again."),
    Fault(
      "row-reads-are-the-bodys", .trigger, RowReadsAreTheBodys.self,
      "What a row reads subscribes the whole body."),
    Fault(
      "ignore-compiler", .trigger, misreading: .equalObservableWrites,
      "An equal @Observable write is silent even under Swift 6.0."),
  ]
}

private final class NotifyOnEqualState: Gates {
  override func sources(notifiedBy write: Write, in heap: Heap) -> [Address] {
    heap[write.address].kind == .state
      ? [write.address] : super.sources(notifiedBy: write, in: heap)
  }
}

private final class SilentInPlaceWrite: Gates {
  override func sources(notifiedBy write: Write, in heap: Heap) -> [Address] {
    heap[write.address].kind == .observable && write.isInPlace
      ? [] : super.sources(notifiedBy: write, in: heap)
  }
}

private final class ObserveWholeObject: Gates {
  override func sources(notifiedBy write: Write, in heap: Heap) -> [Address] {
    let sources = super.sources(notifiedBy: write, in: heap)
    guard heap[write.address].kind == .observable, !sources.isEmpty else { return sources }
    return Array(heap.object(holding: write.address)...write.address)
  }
}

private final class NeverDropSubscription: Gates {
  override func subscription(of node: Node, to read: Read, in heap: Heap) -> Subscription? {
    super.subscription(of: node, to: read, in: heap).map { _ in .lasting }
  }
}

private final class SubscribeOnFirstRun: Gates {
  override func subscription(of node: Node, to read: Read, in heap: Heap) -> Subscription? {
    node.runs == 1 ? super.subscription(of: node, to: read, in: heap).map { _ in .lasting } : nil
  }
}

private final class ForgetStateRead: Gates {
  override func subscription(of node: Node, to read: Read, in heap: Heap) -> Subscription? {
    super.subscription(of: node, to: read, in: heap).map { _ in .untilNextRun }
  }
}

private final class ObserveFirstObject: Gates {
  override func subscription(of node: Node, toObjectIn field: FieldInfo) -> Subscription? {
    field.observesObject && node.runs == 1 ? .lasting : nil
  }
}

private final class UntrackedBinding: Gates {
  override func subscription(of node: Node, to read: Read, in heap: Heap) -> Subscription? {
    read.isThroughBinding ? nil : super.subscription(of: node, to: read, in: heap)
  }
}

private final class FarthestEnvironment: Gates {
  override func provider(of key: Int, among providers: some Sequence<Provider>) -> Provider? {
    super.provider(of: key, among: providers.reversed())
  }
}

private final class EnvironmentAlwaysChanges: Gates {
  override func environmentChanged(_ pair: ScenarioPair) -> Bool { true }
}

private final class UpdatePerWrite: Gates {
  override func transactions(_ writes: [Write]) -> [[Write]] { writes.map { [$0] } }
}

private final class LastWriteWins: Gates {
  override func transactions(_ writes: [Write]) -> [[Write]] {
    var seen: Set<Address> = []
    return [writes.reversed().filter { seen.insert($0.address).inserted }]
  }
}

private final class SilentAnnouncement: Gates {
  override func sources(notifiedBy write: Write, in heap: Heap) -> [Address] {
    heap[write.address].kind == .header ? [] : super.sources(notifiedBy: write, in: heap)
  }
}

private final class TrackDefaults: Gates {
  override func subscription(of node: Node, to read: Read, in heap: Heap) -> Subscription? {
    read.way == .throughDefaults ? .untilNextRun : super.subscription(of: node, to: read, in: heap)
  }
}

private final class ContentStopsAtModifier: Gates {
  override var passesOnContent: Bool { false }
}

private final class NotifyOnSameObject: Gates {
  override func sources(notifiedBy write: Write, in heap: Heap) -> [Address] {
    heap[write.address].kind == .observable && write.leavesEqual == nil
      ? [write.address] : super.sources(notifiedBy: write, in: heap)
  }
}

private final class StoreEqualWrite: Gates {
  override func dropsWrite(_ pair: ScenarioPair) -> Bool { false }
}

private final class RowReadsAreTheBodys: Gates {
  override func subscriber(to read: Read, by node: Node, in heap: Heap) -> Subscriber {
    if case .owner = super.subscriber(to: read, by: node, in: heap) { .owner } else { .reader }
  }
}
