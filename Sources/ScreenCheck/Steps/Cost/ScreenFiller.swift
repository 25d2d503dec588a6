import DiffModel

/// Puts a screen in the state that its users mostly see: loaded, and with rows in its lists.
///
/// An event costs little on an empty screen. So each thing that the source can write is tried, and
/// what brings more onto the screen is kept.
struct ScreenFiller {
  private static let mostTries: Int = 30

  let rig: Rig

  /// - Returns: The steps that fill it. The run is of no more use, unless it has taken no step.
  func fill(_ run: AppRun) -> [AppStep] {
    var kept: [AppStep] = []
    var tried: Set<AppStep> = []
    while tried.count < Self.mostTries, rig.limit(share: 0.4) == nil,
      let step = candidates(in: run).first(where: { !tried.contains($0) })
    {
      tried.insert(step)
      let before = Fullness(of: run)
      switch rig.take(step, in: run, examining: false) {
      case .notPossible: continue
      case .failed: return kept
      case .shows:
        if Fullness(of: run).isMore(than: before) {
          kept.append(step)
        } else if (try? run.undo()) == nil {
          return kept
        }
      }
    }
    return kept
  }

  /// Lists come first, since a flag may only choose between a list and its placeholder.
  private func candidates(in run: AppRun) -> [AppStep] {
    let read = Set(run.simulation.screen.allViews.flatMap(\.reads).map(\.address))
    let cells = run.cells.filter {
      $0.name.occurrence == 0 && read.contains($0.address) && run.interpreter.heap[$0.address].isTracked
        && $0.field.reference.type != run.parent.type.index
    }
    let lists = cells.filter { run.program.isCollection($0.field.type) }
    return (lists + cells).flatMap { cell -> [AppStep] in
      let site = cell.field.origin.position
      return variations(of: cell, in: run).map { .write(cell.name, Edit(variation: $0), site: site) }
    }
  }

  private func variations(of cell: AppRun.Cell, in run: AppRun) -> [Variation] {
    let value = run.interpreter.heap[cell.address].value
    let type = run.program.info(of: cell.field.type)
    var all: [Variation] = []
    if run.interpreter.isEmpty(value), !Guesses.isError(cell.field.name) {
      all = [.filled]
    } else if case .bool(let flag) = value {
      all = [.bool(!flag)]
    } else if let type, type.kind == .enumeration {
      all = type.cases.prefix(6).map(Variation.enumCase)
    }
    guard !all.isEmpty, !cell.field.isFetched else { return all }
    let sites = rig.app.sites(writing: cell.field)
    return all.filter { variation in
      sites.contains { site in
        variation == .filled ? site.variations != [.empty] : site.variations.isEmpty || site.variations == [variation]
      }
    }
  }
}

/// How much is on a screen.
private struct Fullness {
  let parts: Int
  let rows: Int
  let layer: Identity?

  init(of run: AppRun) {
    let spots = run.stage.spotsInFront
    parts = spots.count
    rows = spots.count { $0.placement.context.row?.source.isFixed == false }
    layer = run.stage.front?.view.identity
  }

  /// A banner or a spinner is more too, but is not how the screen mostly is.
  func isMore(than earlier: Fullness) -> Bool {
    layer == earlier.layer && (rows > earlier.rows || (rows == earlier.rows && parts > 2 * earlier.parts))
  }
}

extension Interpreter {
  /// Whether it is nil, or a collection with nothing in it.
  func isEmpty(_ value: Value) -> Bool {
    if case .array(let array) = value { return array.elements.isEmpty }
    return declaredType(of: value)?.standard?.isKeyed == true ? isEmpty(property(0, of: value)) : value.isAbsent
  }
}
