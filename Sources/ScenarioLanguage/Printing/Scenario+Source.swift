extension Scenario {
  /// The scenario as a Swift file, which reads back as an equal scenario.
  public var source: String { withDeepStack { Printer.print(self) } }
}
