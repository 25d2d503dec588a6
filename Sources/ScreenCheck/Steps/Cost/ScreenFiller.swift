import DiffModel

/// Puts a screen in the state that its users mostly see: loaded, and with rows in its lists.
///
/// An event costs little on an empty screen. So each list that the source can fill is filled. Then
/// each flag, case and optional is tried, and kept if that brings much more onto the screen.
final class ScreenFiller {
  private static let mostTries: Int = 40
  /// The rest of the budget is for the events.
  private static let share: Double = 0.4

  private let rig: Rig
  private let run: AppRun
  private var tried: Set<AppStep> = []
  private var kept: [AppStep] = []
  /// What those steps wrote, so that they can be undone.
  private var writes: [Write] = []

  private init(_ run: AppRun, rig: Rig) {
    self.run = run
    self.rig = rig
  }

  /// The steps that fill a screen. The run is of no more use, unless it has taken no step.
  static func steps(filling run: AppRun, on rig: Rig) -> [AppStep] {
    let filler = ScreenFiller(run, rig: rig)
    filler.fillLists()
    while let step = filler.next(where: { !run.program.isCollection($0.type) }) {
      // A flag may only choose between a placeholder and a list that is still empty.
      filler.attempt(step, then: filler.fillLists) { $1.isMuchMore(than: $0) }
    }
    return filler.kept
  }

  private func fillLists() {
    while let step = next(where: { run.program.isCollection($0.type) }) {
      attempt(step, then: {}, keepingIf: { $1.isNoLess(than: $0) })
    }
  }

  private func attempt(
    _ step: AppStep, then more: () -> Void, keepingIf isBetter: (Fullness, Fullness) -> Bool
  ) {
    tried.insert(step)
    let (before, firstStep, firstWrite) = (Fullness(of: run), kept.count, writes.count)
    guard case .shows = rig.take(step, in: run, examining: false) else { return }
    kept.append(step)
    writes += run.simulation.update.writes
    if Fullness(of: run).layer == before.layer { more() }
    guard run.hasFailed || !isBetter(before, Fullness(of: run)) else { return }
    if !run.hasFailed { try? run.undo(Array(writes[firstWrite...])) }
    kept.removeSubrange(firstStep...)
    writes.removeSubrange(firstWrite...)
  }

  private func next(where isWanted: (FieldInfo) -> Bool) -> AppStep? {
    guard tried.count < Self.mostTries, rig.limit(share: Self.share) == nil, !run.hasFailed else {
      return nil
    }
    let read = Set(run.simulation.screen.allViews.flatMap(\.reads).map(\.address))
    for cell in run.cells
    where cell.name.occurrence == 0 && isWanted(cell.field) && read.contains(cell.address)
      && run.interpreter.heap[cell.address].isTracked
      && cell.field.reference.type != run.parent.type.index
    {
      let steps = variations(of: cell).map {
        AppStep.write(cell.name, Edit(variation: $0), site: cell.field.origin.position)
      }
      if let step = steps.first(where: { !tried.contains($0) }) { return step }
    }
    return nil
  }

  private func variations(of cell: AppRun.Cell) -> [Variation] {
    let value = run.interpreter.heap[cell.address].value
    var all: [Variation] = []
    if run.interpreter.isEmpty(value), !Guesses.holdsAnError(cell.field.name) {
      all = [.filled]
    } else if case .bool(let flag) = value {
      all = [.bool(!flag)]
    } else if let type = run.program.info(of: cell.field.type), type.kind == .enumeration {
      all = type.cases.prefix(6).map(Variation.enumCase)
    }
    let isStored = cell.field.isFetched || run.program.types[cell.field.reference.type].store != nil
    guard !all.isEmpty, !isStored else { return all }
    let sites = rig.app.sites(writing: cell.field)
    return all.filter { variation in
      sites.contains { site in
        variation == .filled
          ? site.variations != [.empty] : site.variations.isEmpty || site.variations == [variation]
      }
    }
  }
}

/// How much is on a screen.
private struct Fullness {
  let parts: Int
  /// Each `ForEach` over data that has a row.
  let lists: Set<SourcePosition>
  let layer: Identity?

  init(of run: AppRun) {
    let spots = run.stage.spotsInFront
    parts = spots.count
    lists = Set(
      spots.compactMap(\.placement.context.row?.source).filter { !$0.isFixed }.map(
        \.origin.position))
    layer = run.stage.front?.view.identity
  }

  func isNoLess(than earlier: Fullness) -> Bool {
    layer == earlier.layer && lists.count >= earlier.lists.count
  }

  /// A banner or a spinner is more too, but is not how the screen mostly is.
  func isMuchMore(than earlier: Fullness) -> Bool {
    isNoLess(than: earlier) && (!lists.isSubset(of: earlier.lists) || parts > 2 * earlier.parts)
  }
}

extension Interpreter {
  /// Whether it is nil, or a collection with nothing in it.
  func isEmpty(_ value: Value) -> Bool {
    if case .array(let array) = value { return array.elements.isEmpty }
    return declaredType(of: value)?.standard?.isKeyed == true
      ? isEmpty(property(0, of: value)) : value.isAbsent
  }
}
