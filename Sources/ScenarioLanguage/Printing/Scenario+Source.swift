extension Scenario: CustomStringConvertible {
  /// Its source, so that a counterexample prints as Swift.
  public var description: String { source }

  /// The scenario as a Swift file, which reads back as an equal scenario.
  public var source: String { withDeepStack { Printer.print(self) } }
}
