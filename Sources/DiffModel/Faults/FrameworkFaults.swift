extension Fault {
  static let frameworkFaults: [Fault] = [
    Fault(
      "animation-is-one-transaction", .trigger, AnimationIsOneTransaction.self,
      "A withAnimation ends no transaction."),
    Fault(
      "await-ends-nothing", .trigger, AwaitEndsNothing.self,
      "The screen is not brought up to date at an await."),
    Fault(
      "mutation-needs-a-change", .trigger, MutationNeedsAChange.self,
      "A withMutation notifies nobody, since its own cell does not change."),
    Fault(
      "nested-state-is-unheard", .trigger, NestedStateIsUnheard.self,
      "A @State inside a DynamicProperty subscribes nobody."),
    Fault(
      "path-is-unheard", .trigger, PathIsUnheard.self,
      "A destination is not told when its stack's own path changes."),
    Fault(
      "default-is-made-once", .trigger, DefaultIsMadeOnce.self,
      "A view keeps its own default when the environment changes."),
    replacing("keep-dropped-subscriptions", "A subscription that nothing keeps goes on delivering.")
    {
      $0.subscriptions = KeepDroppedSubscriptions.self
    },
    replacing("publish-after-storing", "A $property sends once its new value is in place.") {
      $0.subscriptions = PublishAfterStoring.self
    },
    replacing("fetch-misses-changes", "A fetch is not told when an object of its store changes.") {
      $0.stores = FetchMissesChanges.self
    },
    replacing("update-forgets", "A platform view loses what an earlier update gave it.") {
      $0.representables = UpdateForgets.self
    },
  ]

  private static func replacing(
    _ name: String, _ summary: String, _ change: (inout Interpreter.Helpers) -> Void
  ) -> Fault {
    var fault = Fault(name, .evaluation, Gates.self, summary)
    change(&fault.helpers)
    return fault
  }
}

private final class AnimationIsOneTransaction: Gates {
  override func transactionEnds(at animationMarks: [Int]) -> [Int] { [] }
}

private final class AwaitEndsNothing: Gates {
  override var updatesAtSuspension: Bool { false }
}

private final class MutationNeedsAChange: Gates {
  override func isSilent(_ write: Write, to cell: Cell) -> Bool {
    write.new.isVoid || super.isSilent(write, to: cell)
  }
}

private final class NestedStateIsUnheard: Gates {
  override func subscription(of node: Node, to read: Read, in heap: Heap) -> Subscription? {
    let isNested = node.owns(read.address) && heap[read.address].type != node.type.index
    return isNested ? nil : super.subscription(of: node, to: read, in: heap)
  }
}

private final class PathIsUnheard: Gates {
  override func subscription(of node: Node, to read: Read, in heap: Heap) -> Subscription? {
    let isPath = node.type.isPresenter && heap[read.address].kind == .observable
    return isPath ? nil : super.subscription(of: node, to: read, in: heap)
  }
}

private final class DefaultIsMadeOnce: Gates {
  override func seesNewDefault(_ pair: ScenarioPair) -> Bool { false }
}

private final class KeepDroppedSubscriptions: Subscriptions {
  override func drop(_ value: Value, at origin: Origin) {}
}

private final class PublishAfterStoring: Subscriptions {
  override func publish(_ write: Write) throws {
    interpreter.overwrite(write.address, with: write.new)
    try super.publish(write)
  }
}

private final class FetchMissesChanges: Stores {
  override func noteChange(to object: Value) {}
}

private final class UpdateForgets: Representables {
  override var cellThatUpdatesStartFrom: PlatformCell { .firstDrawing }
}
