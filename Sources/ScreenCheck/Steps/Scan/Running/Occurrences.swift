import DiffModel

/// Numbers the closures or the controls that come from one place in the source, and picks those
/// that are worth using.
struct Occurrences {
  /// Two rows are enough to go from one to another.
  private static let rowsUsed: Int = 2
  /// A `SettingsRow(action:)` does something else at each place that makes it.
  private static let mostUsed: Int = 8

  private let simulation: Simulation
  private var counts: [SourcePosition: Int] = [:]
  /// Where the view of each one that was picked is made.
  private var sites: [SourcePosition: [UInt64]] = [:]

  init(in simulation: Simulation) { self.simulation = simulation }

  /// The place of the next one. Nil if it is not worth using.
  mutating func next(at position: SourcePosition, in view: RenderedView) -> AppStep.Place? {
    let place = AppStep.Place(position: position, occurrence: counts[position, default: 0])
    counts[position, default: 0] += 1
    let dependsOnItsCaller = simulation.program.types[view.type].fields.contains {
      $0.wrapper == .binding || $0.type.withoutOptionals.isFunction
    }
    let site = dependsOnItsCaller ? simulation.identities.site(of: view.identity) : 0
    let picked = sites[position, default: []]
    guard picked.count < Self.mostUsed, picked.count(where: { $0 == site }) < Self.rowsUsed else {
      return nil
    }
    sites[position, default: []].append(site)
    return place
  }
}
