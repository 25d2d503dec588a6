extension Scenario {
  /// Reads and type-checks a scenario.
  ///
  /// - Parameter file: The name to use in errors.
  /// - Throws: ``ScenarioError``
  public init(source: String, file: String = "<scenario>") throws {
    self = try Program(reading: SourceFile(name: file, text: source)).scenario
  }
}
