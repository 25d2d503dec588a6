/// The sizes past which a scenario is refused, so that no input can hang or overflow the stack.
package enum Limits {
  package static let fileBytes: Int = 8 << 20
  /// Brackets, blocks, operators and modifiers around one another.
  package static let nesting: Int = 200
  /// Views inside views, calls inside calls, or values inside values.
  package static let depth: Int = 500
  /// Expressions checked in one function of an app.
  package static let checking: Int = 200_000
  /// Updates that the effects of one transaction may bring about.
  package static let updates: Int = 100
  /// Structs and closures inside one another, which a loop can build without any deep call.
  package static let valueDepth: Int = 50_000
  /// Structs and closures in one value. A body may have twice as many views and modifiers.
  package static let parts: Int = 1_000_000
  package static let liveViews: Int = 1_000_000
  /// Expressions evaluated, elements copied and values compared in one step.
  package static let work: Int = 50_000_000
}
