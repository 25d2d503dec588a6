// Everything here happens on the main thread. It is not marked so, because models and `==` are not.

import Observation

/// One evaluation of a body, or of a row. Its subscriptions lapse when the node has a newer one.
final class Run: @unchecked Sendable {
  nonisolated(unsafe) static var current: Run?
  /// False in an action or a step.
  nonisolated(unsafe) private(set) static var isUpdating: Bool = false

  var isRow: Bool = false
  /// The sources that have changed since it read them.
  var causes: Set<ObjectIdentifier> = []

  /// Subscribes to what `work` reads.
  func tracking<Output>(_ work: () -> Output) -> Output {
    withObservationTracking {
      Self.current = self
      defer { Self.current = nil }
      return work()
    } onChange: {
      self.causes.insert(ObjectIdentifier(self))
    }
  }

  static func updating<Output>(_ work: () -> Output) -> Output {
    isUpdating = true
    defer { isUpdating = false }
    return work()
  }
}

/// Something that bodies depend on.
class Source {
  private var subscribers: [ObjectIdentifier: Run] = [:]

  func subscribe(_ run: Run) { subscribers[ObjectIdentifier(run)] = run }

  var hasEverBeenRead: Bool { !subscribers.isEmpty }

  func notify(as cause: AnyObject? = nil) {
    for run in subscribers.values { run.causes.insert(ObjectIdentifier(cause ?? self)) }
  }
}

/// A property wrapper that a node connects before each run.
@MainActor protocol DynamicProperty {
  mutating func connect(to node: Node, key: Int)
}
