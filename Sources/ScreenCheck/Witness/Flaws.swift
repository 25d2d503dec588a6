import DiffModel

/// Counts how far an app's source is from being a scenario.
///
/// An app's checker lets anything through, so an edit that makes no sense would pass. It is told by
/// a flaw at a place that had none at the start, as when a name has lost its declaration.
struct Flaws {
  private var known: Set<SourcePosition>?

  /// Nil if there is a new flaw.
  mutating func count(in simulation: Simulation) -> Int? {
    let program = simulation.program
    let slight = program.concessions
    let types = program.types.filter(\.isWritten)
    let grave =
      program.holes.map(\.origin) + simulation.interpreter.outside.holes.map(\.origin)
      + types.flatMap(\.fields).filter(\.type.holdsOpaque).map(\.origin)
      + types.filter { $0.kind == .enumeration && $0.cases.isEmpty }.map(\.origin)
    let places = Set((grave + slight).map(\.position))
    guard known?.isSuperset(of: places) != false else { return nil }
    known = known ?? places
    return 10 * grave.count + slight.count
  }
}

extension ValueType {
  fileprivate var holdsOpaque: Bool { isOpaque || parts.contains(where: \.holdsOpaque) }
}
