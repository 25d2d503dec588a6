import DiffModel

/// One view running under its made-up parent.
final class AppRun {
  /// What it takes to run the same view the same way again.
  struct Setting: Hashable, Codable {
    let view: SourcePosition
    var world: UInt64 = 0
    /// How many levels of real children run under the view.
    var depth: Int = 3
    /// The generated inputs and first replies that a comparison has lent another value.
    var start: [Revision] = []
    var assumesUse: Bool = true
    var reversesGuesses: Bool = false
    /// Whether it runs under `equatable-first`, for a `==` that the app's own profile would pass over.
    var asksPlainData: Bool = false
    /// Whether the view itself is a generated value, since its initialiser fails on generated inputs.
    var generatesView: Bool = false
    /// Whether it is run for what its events cost, and so with its lists as long as on a screen.
    var isForCost: Bool = false
  }

  /// A step names something that is not on this screen, or would change nothing.
  struct NotPossible: Error {}

  /// What has been worked out of the screen as it is. A search asks for these many times between two steps.
  private struct Known {
    var stage: Stage?
    var cells: [Cell]?
    var handlers: [Handler]?
    var inputs: [Input]?
  }

  /// The most operations in one step. Whole lists take more.
  private static let work: (usual: Int, forCost: Int) = (400_000, 1_000_000)
  /// The most calls that may be made holes for their cost. Each takes another first render.
  private static let mostCostlyCalls: Int = 12

  let simulation: Simulation
  let parent: MadeUpParent
  var interpreter: Interpreter { simulation.interpreter }
  var program: Program { simulation.program }
  var editor: ValueEditor { ValueEditor(interpreter: interpreter) }
  var isForCost: Bool { interpreter.settings.outside.hasWholeLists }
  let recorder: Recorder
  let index: SourceIndex
  /// Those of the app's files.
  let paths: [String]
  /// What the latest step put in a control or a cell, if it put anything.
  var newValue: Value?
  /// The latest step, as a report words it.
  private(set) var latestTitle: String = ""
  /// Whether a step has failed, after which the run is of no more use.
  private(set) var hasFailed: Bool = false
  private(set) var hasTakenStep: Bool = false
  /// Whether the latest step got anything from outside, or reached a hole.
  private(set) var hasMetUnknown: Bool = false
  /// The layers that the user has closed, though the app's state does not say so.
  var closedLayers: Set<Identity> = []
  private var known: Known = Known()
  /// The operations that it took to get the first screen.
  private(set) var firstRenderWork: Int = 0

  init(
    _ parent: MadeUpParent, in app: App, profile: Profile, setting: Setting,
    costlyCalls: CostlyCalls,
    footprint: Footprint?, reach: Reach?
  ) throws {
    var settings = Interpreter.Settings()
    settings.root = parent.root
    settings.work = setting.isForCost ? Self.work.forCost : Self.work.usual
    settings.advancesTimelines = !setting.isForCost
    settings.outside.hasWholeLists = setting.isForCost
    settings.viewDepth = setting.depth + 1
    settings.outside.world = setting.world
    settings.outside.seed = app.seed
    settings.outside.assumesUse = setting.assumesUse
    settings.outside.reversesGuesses = setting.reversesGuesses
    settings.outside.footprint = footprint
    settings.outside.costlyCalls = costlyCalls
    self.parent = parent
    index = app.index
    paths = app.source.paths
    // Effects that take too long on generated values need not cost the view.
    var withoutEffects = settings
    withoutEffects.runsEffects = false
    func render(_ settings: Interpreter.Settings) throws -> (Simulation, Recorder) {
      var watched = settings
      let recorder = Recorder(start: setting.start, reach: reach)
      watched.outside.onlooker = recorder
      return (
        try Simulation(app.program, profile: profile, fault: app.fault, settings: watched), recorder
      )
    }
    // Where no one call is to blame, the search first tries fewer levels of children.
    let large = settings.work / 4
    let least = setting.depth == 1 ? settings.work / 100 : large
    while true {
      do {
        (simulation, recorder) = try (try? render(settings)) ?? render(withoutEffects)
        firstRenderWork = simulation.work
        return
      } catch {
        guard costlyCalls.skipped.count < Self.mostCostlyCalls,
          costlyCalls.skipOne(large: large, least: least, in: { _ = try? render(withoutEffects) })
        else { throw error }
      }
    }
  }

  var stage: Stage {
    remembering(\.stage) { Stage(simulation.screen, in: program, closed: closedLayers) }
  }
  var cells: [Cell] { remembering(\.cells, findCells) }
  var handlers: [Handler] { remembering(\.handlers, findHandlers) }
  var inputs: [Input] { remembering(\.inputs, findInputs) }

  private func remembering<Fact>(_ slot: WritableKeyPath<Known, Fact?>, _ find: () -> Fact) -> Fact
  {
    let fact = known[keyPath: slot] ?? find()
    known[keyPath: slot] = fact
    return fact
  }

  /// All that can happen now, but for a reply that differs.
  var events: [AppStep] { userEvents + worldEvents }

  /// - Returns: The step as a report words it.
  /// - Throws: ``NotPossible``, which leaves the run as it was. After any other error it is of no more use.
  @discardableResult
  func take(_ step: AppStep) throws -> String {
    newValue = nil
    // Working out a step's value is no part of the last step, and has a budget of its own.
    interpreter.beginBudget()
    latestTitle = try carryOut(step)
    return latestTitle
  }

  private func carryOut(_ step: AppStep) throws -> String {
    switch step {
    case .use(let place): return try use(at: place)
    case .set(let place, let variation): return try set(at: place, by: variation)
    case .dismiss: return try dismiss()
    case .reply(let revision): return try revise(revision)
    case .deliver(let delivery): return try deliver(delivery)
    case .store(let cell, let edit), .write(let cell, let edit, _): return try write(edit, to: cell)
    case .reappear:
      try perform { try appearAgain(stage.viewsInFront) }
      return "leave the screen and come back"
    case .runParent: return try runParent()
    case .suppose(let supposition): return try suppose(supposition)
    }
  }

  /// The parent of a pushed page is the closure of its destination.
  private func runParent() throws -> String {
    guard let front = stage.front, front.kind == .page, let page = pageWithObservedObject else {
      try perform { try simulation.screen.state.map(interpreter.touch) }
      return "\(parent.view.name) is made again"
    }
    try perform { try front.view.reads.map(\.address).forEach(interpreter.touch) }
    return "\(page.name) is made again"
  }

  /// The view in front that would suffer if the closure that pushed it ran again.
  var pageWithObservedObject: TypeInfo? {
    guard let front = stage.front, front.kind == .page else { return nil }
    return stage.spotsInFront.lazy.filter { $0.view === front.view }.compactMap(\.child)
      .map { self.program.types[$0.type] }.first(where: \.hasObservedObject)
  }

  /// Takes one step, which consists of whatever `act` does.
  func perform(_ act: () throws -> Void) throws {
    defer { known = Known() }
    recorder.beginStep()
    hasTakenStep = true
    hasFailed = true
    let holes = interpreter.outside.actionHoleCount
    try simulation.take(at: parent.view.origin, act)
    hasMetUnknown = interpreter.outside.actionHoleCount > holes || !recorder.replies.isEmpty
    hasFailed = false
  }

  /// Whether the latest step wrote a property.
  func hasWritten(_ field: FieldReference) -> Bool {
    simulation.update.writes.contains { write in
      let cell = interpreter.heap[write.address]
      return cell.kind != .header && cell.kind != .local
        && interpreter.field(of: cell).reference == field
    }
  }
}

extension TypeInfo {
  var hasObservedObject: Bool { fields.contains { $0.wrapper == .observedObject } }
}
