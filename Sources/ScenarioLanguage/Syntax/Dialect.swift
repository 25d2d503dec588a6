/// All the ways in which reading an app differs from reading a scenario.
///
/// A scenario is small and stands alone, so anything doubtful in it is refused. An app has compiled
/// already, and most of what it calls is declared elsewhere, so the model goes on as best it can.
/// What differs when a program is run is in `Outside`.
package struct Dialect: Sendable {
  /// Whether the parser goes on after what it cannot read, and the checker after what it cannot type.
  let recovers: Bool
  /// Whether any name may be declared elsewhere, so that a value of any type may be a term.
  package let usesUndeclaredCode: Bool
  /// Whether every body is checked at the start. Only then can anything be said of all of them:
  /// that a property is unused, or which name was meant.
  package let isCheckedWhole: Bool
  /// Whether a fix edits the text, so that what a printer would drop has to be noted.
  let keepsSpelling: Bool
  let runsAssertions: Bool
  let nestingLimit: Int
  /// How many expressions the checking of one function may cost.
  let fuel: Int
  /// How many rows of a lazy list are built, unless the file says.
  package let viewport: Int

  package static let scenario: Dialect = Dialect(
    recovers: false, usesUndeclaredCode: false, isCheckedWhole: true, keepsSpelling: false,
    runsAssertions: true, nestingLimit: Limits.nesting, fuel: .max, viewport: 20)

  package static let app: Dialect = Dialect(
    recovers: true, usesUndeclaredCode: true, isCheckedWhole: false, keepsSpelling: true,
    runsAssertions: false, nestingLimit: 5 * Limits.nesting, fuel: Limits.checking, viewport: 4)
}
