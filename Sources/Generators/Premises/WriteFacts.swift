import DiffModel

/// One assignment, or one call of `objectWillChange.send()`.
public struct WriteFacts {
  /// What tracks the place that is written.
  public enum Tracking: Sendable {
    case state
    /// A property of an `@Observable` class, or an `@AppStorage`.
    case observable
    /// A `@Published` property, or an announcement by hand.
    case published
    case untracked
  }

  private let write: Write
  private let cell: Cell
  private let simulation: Simulation

  init(_ write: Write, in heap: Heap, of simulation: Simulation) {
    self.write = write
    self.simulation = simulation
    cell = heap[write.address]
  }

  /// As in `Basket.items`.
  public var property: String { simulation.name(of: cell) }

  /// What tracks that property.
  public var tracking: Tracking {
    switch cell.kind {
    case .state: .state
    case .observable: .observable
    case .published, .header: .published
    case .untracked, .constant, .local, .detached, .computed: .untracked
    }
  }

  /// The value before it, as text.
  public var oldValue: String { simulation.interpreter.summary(of: write.old) }

  /// The value after it, as text.
  public var newValue: String { simulation.interpreter.summary(of: write.new) }
}

extension Simulation {
  /// The property that a cell stores, as in `Basket.items`.
  func name(of cell: Cell) -> String {
    let owner = program.types[cell.type].name
    return
      "\(owner).\(cell.kind == .header ? "objectWillChange" : interpreter.field(of: cell).name)"
  }
}
