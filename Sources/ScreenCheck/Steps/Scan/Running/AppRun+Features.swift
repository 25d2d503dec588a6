import DiffModel

// What tells a search that it has got somewhere new.
extension AppRun {
  /// A plain enum's body runs as a part of its parent's.
  var hasBuiltItsView: Bool {
    let isPlainEnum = parent.view.kind == .enumeration && parent.view.payloads.isEmpty
    return isPlainEnum || shows(parent.view)
  }

  func shows(_ view: TypeInfo) -> Bool {
    simulation.screen.allViews.contains { $0.type == view.index }
  }

  /// The app's views that draw nothing, as those do that are deeper than the run goes.
  var viewsOutOfReach: [TypeInfo] {
    simulation.screen.allViews.filter(\.placements.isEmpty).map { program.types[$0.type] }
  }

  /// A number for each kind of thing that is on the screen.
  var features: Set<Int> {
    var found: Set<Int> = []
    for rendered in simulation.screen.allViews {
      found.insert(-1 - rendered.type.number)
      // A value that has just been filled has parts to probe, even if it draws no new kind of thing.
      for read in rendered.reads {
        let cell = interpreter.heap[read.address]
        guard let shape = shape(of: cell.value) else { continue }
        found.insert(Int.min + cell.type.number << 32 + Int(cell.field) << 16 + shape)
      }
      for case let origin? in rendered.placements.map(\.primitive?.origin) {
        found.insert(Int(origin.file) << 40 ^ Int(origin.line) << 16 ^ Int(origin.column))
      }
    }
    return found
  }

  /// Tells apart the values of one type that have different parts. Nil for one that has none.
  private func shape(of value: Value) -> Int? {
    switch value {
    case .present(let wrapped): shape(of: wrapped)
    case .array(let array): array.elements.first.flatMap(shape)
    case .record(let record):
      program.types[record.type].payloads.isEmpty ? 0 : record.fields[0].asInt
    case .object: 0
    default: nil
    }
  }
}
