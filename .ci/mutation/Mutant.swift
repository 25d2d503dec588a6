import Foundation

/// The switch that the mutated copy of the model asks. `MUTANT` in the environment turns one mutant on.
package enum Mutant {
  private static let active: Int = Int(ProcessInfo.processInfo.environment["MUTANT"] ?? "") ?? 0
  /// With `MUTANT=-1`, the mutants that would have made a difference at some point so far.
  nonisolated(unsafe) package static var reached: Set<Int> = []

  package static func isOn(_ number: Int) -> Bool {
    if active < 0 { reached.insert(number) }
    return active == number
  }

  package static func flip(_ number: Int, _ value: Bool) -> Bool { isOn(number) != value }

  /// Three mutants in a row: the condition is negated, is always true, and is always false.
  package static func condition(_ number: Int, _ value: Bool) -> Bool {
    (isOn(number) || isOn(number + (value ? 2 : 1))) != value
  }
}
