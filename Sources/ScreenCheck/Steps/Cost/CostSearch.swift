import DiffModel

/// Fills one view's screen, and counts what each event that can happen on it runs.
///
/// The frequent events go first, so that a budget that runs out costs only taps. Each count is of
/// the last step of a route that a fresh run can take again. No oracle is asked, since nothing here
/// depends on whether the screen is right.
final class CostSearch {
  private static let budget: Rig.Budget = Rig.Budget(steps: 300, work: 1_500_000)
  /// The levels of children that are run. A screen that is too large is run with fewer.
  private static let depths: [Int] = [12, 4, 1]

  private let rig: Rig
  private var app: App { rig.app }
  /// The filled screen, and the way from there to the present one.
  private let start: AppRoute
  private var route: AppRoute
  private var run: AppRun
  private var tried: Set<AppStep> = []
  /// The properties that a frequent event has been seen to change, so that no write need be made up.
  private var changedOften: Set<FieldReference> = []
  private(set) var events: [EventCost] = []

  var isCutShort: Bool { rig.isSpent || start.setting.depth < Self.depths[0] }

  /// - Throws: ``Diagnostic``, if the view cannot be run.
  init(of view: TypeInfo, in app: App) throws {
    rig = Rig(app, budget: Self.budget)
    var (start, run) = try Self.begin(view, on: rig)
    start.steps = ScreenFiller.steps(filling: run, on: rig)
    if run.hasTakenStep {
      // A fill may have rested on a try that was not wholly undone.
      start = app.droppingImpossibleSteps(of: start)
      if let filled = try? rig.start(start) {
        run = filled
      } else {
        start.steps = []
        run = try rig.start(start)
      }
    }
    self.start = start
    self.run = run
    route = start
  }

  private static func begin(_ view: TypeInfo, on rig: Rig) throws -> (AppRoute, AppRun) {
    var failure: (any Error)?
    for generatesView in [false, true] {
      for depth in depths {
        let setting = AppRun.Setting(
          view: view.origin.position, depth: depth, generatesView: generatesView, isForCost: true)
        let route = AppRoute(setting: setting, platform: rig.app.source.conditions.platform)
        do {
          let run = try rig.start(route)
          guard run.hasBuiltItsView else { break }
          return (route, run)
        } catch {
          failure = failure ?? error
        }
      }
    }
    throw failure ?? Diagnostic("it could not be built", at: view.origin)
  }

  func countEveryEvent() throws {
    try countFrequentEvents()
    try countFrequentWrites()
    for event in untriedEvents() where !rig.isSpent && !tried.contains(event) {
      let views = viewsOnScreen
      count([event])
      // What it has opened may have a field whose typing runs the screen under it.
      if !run.hasFailed, viewsOnScreen != views { try countFrequentEvents(restarting: false) }
      if run.hasFailed || viewsOnScreen != views { try restart() }
    }
  }

  /// For `--write`.
  func countWrite(to isWanted: (FieldInfo) -> Bool) throws {
    for cell in run.cells where cell.name.occurrence == 0 && isWanted(cell.field) {
      try countWrite(to: cell.name, as: app.index.frequentCode.writes[cell.field.reference]?.first)
    }
  }

  // MARK: Choosing events

  /// One row stands for them all. A loop is left to ``countFrequentWrites()``, since an event runs several turns.
  private func untriedEvents() -> [AppStep] {
    var sites: Set<SourcePosition> = []
    return (run.events + run.costEvents).filter { event in
      let isLoop = event.site.map { app.index.frequentCode.repeaters[$0]?.kind == .loop } == true
      return !tried.contains(event) && !isLoop && event != .dismiss && !run.setsPath(event)
        && event.site.map { sites.insert($0).inserted } != false
    }
  }

  private func countFrequentEvents(restarting: Bool = true) throws {
    for event in untriedEvents() where !rig.isSpent && !run.hasFailed {
      guard let pace = run.declaredPace(of: event) else { continue }
      tried.insert(event)
      let views = viewsOnScreen
      // The first letter enables a button or hides a hint, and is not what each letter costs. Every
      // generated string starts with these two, so a search keeps its results.
      let letters = ["t", "te"].compactMap { event.with(.string($0)) }
      if pace != .typing || !count(letters) { count([event]) }
      if restarting, run.hasFailed || viewsOnScreen != views { try restart() }
    }
  }

  private func countFrequentWrites() throws {
    let shown = run.viewTypes
    for cell in run.cells
    where cell.name.occurrence == 0 && !changedOften.contains(cell.field.reference)
      && run.interpreter.heap[cell.address].isTracked && !rig.isSpent
    {
      let writes = app.index.frequentCode.writes[cell.field.reference] ?? []
      guard let write = writes.first(where: { canHappen($0.repeater, beside: shown) }) else {
        continue
      }
      try countWrite(to: cell.name, as: write)
    }
  }

  /// A model's timer goes on under any screen. A view's own code runs only while that view is shown.
  private func canHappen(_ repeater: Repeater, beside shown: [TypeInfo]) -> Bool {
    let owners = app.program.functions[repeater.function].owner.map { [$0, $0.parent] } ?? []
    guard let view = owners.compactMap(\.self).first(where: \.isView) else { return true }
    return view.isApp || shown.contains { $0 === view }
  }

  private func countWrite(to name: AppStep.CellName, as write: FrequentCode.Write?) throws {
    // Of several objects of one class, it is mostly the newest that changes: the last message of a chat.
    let cells = run.cells.filter { $0.name.position == name.position && $0.name.name == name.name }
    guard let cell = cells.max(by: { $0.address < $1.address }) else { return }
    let views = viewsOnScreen
    let change = SmallChange(run: run, equalities: app.equalities)
    count(change.steps(changing: cell, as: write), madeUpFor: write?.repeater)
    if run.hasFailed || viewsOnScreen != views { try restart() }
  }

  // MARK: Counting

  /// Last is the one that presents what is in front.
  private var viewsOnScreen: [Identity?] {
    run.simulation.screen.shownViews.map(\.identity) + [run.stage.front?.view.identity]
  }

  private func restart() throws {
    guard !rig.isSpent else { return }
    route = start
    run = try rig.start(start)
  }

  /// Takes some steps, and keeps what the last one costs.
  ///
  /// - Returns: Whether they could all be taken.
  @discardableResult
  private func count(
    _ steps: [AppStep], madeUpFor repeater: Repeater? = nil, isRepeat: Bool = false
  ) -> Bool {
    let suspensions = run.interpreter.suspensions
    for step in steps {
      guard !run.hasFailed, case .shows = rig.take(step, in: run, examining: false) else {
        return false
      }
      route.steps.append(step)
    }
    guard let step = steps.last else { return false }
    let pace = step.isMadeUp ? repeater?.pace : run.pace(ofLatest: step)
    // The first tick or move may switch something on, which the rest then leave as it is.
    if pace != nil, steps.count == 1, !step.isMadeUp, run.hasSwitchedAFlag, !isRepeat {
      return count(steps, isRepeat: true)
    }
    guard isRepeat || isTelling(step) else { return true }
    if pace != nil { changedOften.formUnion(run.changedFields.map(\.reference)) }
    let bill = Bill(for: step, at: pace, in: run, of: app)
    guard var event = bill.event(after: route, fills: start.steps.count, from: repeater) else {
      return true
    }
    if pace == .typing, run.interpreter.suspensions > suspensions {
      event.assumptions.append(
        "what a letter starts is done before the next, and not cancelled by it")
      event.weight /= 2
    }
    event.number = events.count
    events.append(event)
    return true
  }

  /// The world gives the same reply to the same question, so a second tick may store what is there
  /// already. That says nothing of a real tick, and nor does a tap on what is selected already.
  private func isTelling(_ step: AppStep) -> Bool {
    if case .deliver(.frame) = step { return true }
    let heap = run.interpreter.heap
    let announces = run.simulation.update.writes.contains { heap[$0.address].kind == .header }
    return !run.changes.isEmpty || announces
  }
}
