import DiffModel

/// The views with state that a step destroyed and built, found by comparing its screens.
struct Lifetimes {
  /// Where a view is once the keys are erased, counted from the nearest view that lasted.
  private struct Spot {
    let type: TypeIndex
    let survivor: Identity
    var positions: [[Int]] = []
    /// The elements of the rows that it is in, outermost first, less their ids.
    var rows: [Value] = []
  }

  private let simulation: Simulation
  private var ended: [Spot] = []
  private var begun: [Spot] = []

  init(in step: StepFacts, of simulation: Simulation) {
    self.simulation = simulation
    guard step.updates.contains(where: { $0.update.visits.contains(where: \.isNew) }) else {
      return
    }
    for frame in step.updates {
      guard let before = frame.previous?.shown else { continue }
      ended += spots(in: before, missingFrom: frame.shown, heap: step.last.heap)
      begun += spots(in: frame.shown, missingFrom: before, heap: step.last.heap)
    }
  }

  /// The type of each view that was built where another was destroyed, sorted.
  var resets: [TypeIndex] {
    var unclaimed = begun
    return ended.compactMap { old in
      unclaimed.firstIndex { new in
        old.type == new.type && old.survivor == new.survivor && old.positions == new.positions
          && simulation.interpreter.areSame(.list(old.rows), .list(new.rows))
      }.map { unclaimed.remove(at: $0).type }
    }.sorted()
  }

  private func spots(in view: RenderedView, missingFrom other: RenderedView, heap: Heap) -> [Spot] {
    var found: [Spot] = []
    func lose(_ child: RenderedView, by way: [(Placement, TypeInfo)]) {
      let type = simulation.program.types[child.type]
      if type.ownsState, type.isWritten {
        found.append(spot(at: way, under: view.identity, heap: heap))
      }
      for case (let placement, let inner?) in zip(child.placements, child.children) {
        lose(inner, by: way + [(placement, simulation.program.types[inner.type])])
      }
    }
    for index in view.children.indices where view !== other {
      guard let child = view.children[index] else { continue }
      let match = other.index(of: view.placements[index].path, near: index).flatMap {
        other.children[$0]
      }
      if let match, match.type == child.type {
        found += spots(in: child, missingFrom: match, heap: heap)
      } else {
        lose(child, by: [(view.placements[index], simulation.program.types[child.type])])
      }
    }
    return found
  }

  private func spot(
    at way: [(placement: Placement, type: TypeInfo)], under survivor: Identity, heap: Heap
  ) -> Spot {
    var spot = Spot(type: way[way.count - 1].type.index, survivor: survivor)
    var positions: [Int] = []
    for (index, (placement, type)) in way.enumerated() {
      let rows = placement.context.row.map { Array(sequence(first: $0, next: \.outer)) } ?? []
      for row in rows.reversed() {
        spot.rows += parts(of: row, heap: heap)
      }
      // A modifier wraps a view without moving it.
      guard !type.isPlaceholder else { continue }
      positions += simulation.components(of: placement.path).filter { $0.kind == .position }.map(
        \.value)
      guard type.role != .modifier || index == way.count - 1 else { continue }
      // A lone view is where the first of several would be.
      spot.positions.append([type.index.number] + positions.reversed().drop { $0 == 0 })
      positions = []
    }
    return spot
  }

  private func parts(of row: EnclosingRow, heap: Heap) -> [Value] {
    var parts = [row.element]
    if case .record(let record) = row.element { parts = record.fields }
    if case .object(let object) = row.element, !row.source.isKeyedBySelf {
      parts = simulation.program.types[heap[object].type].fields.indices.map {
        heap[object + 1 + $0].value
      }
    }
    return parts.indices.filter { $0 != row.source.idField }.map { parts[$0] }
  }
}
