extension Scenario {
  /// Reads and type-checks a scenario.
  ///
  /// - Parameter file: The name to use in errors.
  /// - Throws: ``ScenarioError``
  public init(source: String, file: String = "<scenario>") throws {
    self = try Program(reading: SourceFile(name: file, text: source)).scenario
  }

  package var viewNames: [String] {
    func names(in declarations: [Declaration], under prefix: String) -> [String] {
      declarations.compactMap(\.type).flatMap { type in
        (type.conformances.contains { Frameworks.role(of: $0) != nil } && type.kind != .protocol
          ? [prefix + type.name] : [])
          + names(in: type.members, under: "\(prefix)\(type.name).")
      }
    }
    return names(in: declarations, under: "")
  }
}
