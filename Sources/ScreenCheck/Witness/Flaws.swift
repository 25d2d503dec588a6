import DiffModel

/// Counts how far an app's source is from being a scenario.
///
/// An app's checker lets anything through, so an edit that makes no sense would pass. It is told by
/// a flaw that the source did not have at the start.
struct Flaws {
  private var known: Set<String>?

  /// Nil if there is a flaw of a new kind.
  mutating func count(in simulation: Simulation) -> Int? {
    let program = simulation.program
    let slight = program.concessions
    let types = program.types.filter(\.isWritten)
    let grave =
      program.holes.map(\.reason) + simulation.interpreter.holes.map(\.reason)
      + types.flatMap(\.fields).filter(\.type.holdsOpaque).map { "'\($0.name)' has a foreign type" }
      + types.filter { $0.kind == .enumeration && $0.cases.isEmpty }.map {
        "'\($0.simpleName)' has no cases"
      }

    // Hoisting a type changes its name, and a hint depends on what else is left.
    let kinds = Set(
      Set(grave + slight).map { message in
        message.prefix { $0 != ";" }.split(separator: "'").compactMap {
          $0.split(separator: ".").last
        }.joined()
      })
    guard known?.isSuperset(of: kinds) != false else { return nil }
    known = known ?? kinds
    return 10 * grave.count + slight.count
  }
}

extension ValueType {
  fileprivate var holdsOpaque: Bool { isOpaque || parts.contains(where: \.holdsOpaque) }
}
