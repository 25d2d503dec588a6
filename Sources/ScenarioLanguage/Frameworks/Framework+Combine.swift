extension Framework {
  static let combine: Framework = Framework(
    types: [(.object, ["Publisher", "Cancellable"])],
    protocols: [(ProtocolRole(implies: ["AnyObject"]), ["ObservableObject"])],
    attributes: [(.wrapper(.published), ["Published"])],
    prelude: Prelude.publishers)
}

extension Frameworks {
  /// The operators that pass each value on in a later transaction. The model has no queues and no
  /// clock, so their arguments say nothing to it, and none of them leaves a value out.
  package static let delayingOperators: Set<String> = [
    "receive", "subscribe", "debounce", "throttle", "delay",
  ]

  /// The publishers of other frameworks that are known never to send at once.
  package static let slowPublishers: Set<String> = ["dataTaskPublisher"]

  /// The calls that make or feed a publisher, and the function of the prelude that stands for each.
  /// It is given the argument that has the label.
  static let publisherCalls: [String: (function: String, label: String?)] = [
    "Timer.publish": ("_timer", nil),
    "RunLoop.run": ("_fireTimers", nil),
    "NotificationCenter.publisher": ("_notifications", "for"),
    "NotificationCenter.post": ("_post", "name"),
  ]
}

extension Frameworks {
  /// The operator that leaves it to another queue to make a subscription.
  package static let subscribesElsewhere: String = "subscribe"
}
