extension Framework {
  static let combine: Framework = Framework(
    types: [(.object, ["AnyCancellable", "Publisher"])],
    protocols: [(ProtocolRole(implies: ["AnyObject"]), ["ObservableObject"])],
    attributes: [(.wrapper(.published), ["Published"])])
}

/// An operator of a publisher that passes each value on as it is.
package enum PublisherOperator: String {
  case dropFirst, eraseToAnyPublisher
  case receive, subscribe, debounce, throttle, delay

  /// Whether the value arrives after the write that sent it, and not during it.
  package var delays: Bool { self != .dropFirst && self != .eraseToAnyPublisher }
}
