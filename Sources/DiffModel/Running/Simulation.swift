/// One run of a program under one profile: the engine, and beside it the oracle that judges it.
///
/// Call it on a deep stack (see ``withDeepStack(_:)``). After an error it must not be used again.
package final class Simulation {
  package let interpreter: Interpreter
  package let profile: Profile
  /// What the latest step did; at first, the first render.
  package private(set) var update: Update
  /// The operations that it cost, even if it failed.
  package private(set) var work: Int = 0
  /// Whether it failed for its cost, and not for an error in the program.
  package private(set) var wasTooCostly: Bool = false
  /// What the oracle has cost, in the whole run.
  package internal(set) var oracleWork: Int = 0
  /// Called after each update, before its effects run.
  package typealias Observer = (Simulation, Update) throws -> Void

  package let identities: IdentityTable = IdentityTable()
  let engine: Engine
  private let oracle: Oracle
  private let observer: Observer?
  let root: (node: Node, view: ChildView, environment: EnvironmentWrite?)
  private var engineEvaluations: Int = 0
  /// The updates of the current step so far, as one.
  var updates: Update?
  /// Where each transaction of the current step ended, in the interpreter's writes.
  var transactionEnds: [Int] = []
  /// The way down to the button or the representable that the current step works.
  var actor: [ScreenItem.Key] = []
  private var expected: RenderedView?

  /// Renders the first screen, and lets it settle.
  ///
  /// - Throws: ``Diagnostic``, like every method here.
  package convenience init(
    _ program: Program, profile: Profile, fault: Fault? = nil,
    settings: Interpreter.Settings = .init(), observer: Observer? = nil
  ) throws {
    try self.init(
      program, profile: profile, gates: fault?.makeGates(profile) ?? Gates(profile: profile),
      helpers: fault?.helpers ?? .init(), settings: settings, observer: observer)
  }

  package convenience init(_ program: Program, optimizer: Optimizer) throws {
    try self.init(
      program, profile: optimizer.gates.profile, gates: optimizer.gates, helpers: .init(),
      settings: .init(),
      observer: nil)
  }

  private init(
    _ program: Program, profile: Profile, gates: Gates, helpers: Interpreter.Helpers,
    settings: Interpreter.Settings,
    observer: Observer?
  ) throws {
    let interpreter = Interpreter(
      program, profile: profile, settings: settings, helpers: helpers)
    let engine = Engine(interpreter, identities: identities, gates: gates)
    self.interpreter = interpreter
    self.engine = engine
    self.observer = observer
    self.profile = profile
    oracle = Oracle(interpreter, identities: identities)
    if settings.viewDepth < .max {
      interpreter.isWithinReach = { [identities] identity in
        // A modifier or a link is no further from the root than the view that it is in. Nor are
        // two views like `Card { … }`, unless one is the root itself or its made-up parent.
        let types = identities.types(of: identity).map { program.types[$0] }
        let wrappers = types.dropLast(2).count {
          $0.isWritten && $0.role != .modifier && $0.fields.contains(where: \.isBuilt)
        }
        return types.count { $0.isWritten && $0.role != .modifier } - min(wrappers, 2)
          <= settings.viewDepth
      }
    }
    root = try Self.reportingLimits {
      if program.dialect.isCheckedWhole { interpreter.initializeGlobals() }
      let (view, environment) = try interpreter.evaluateRoot()
      return (try engine.start(view, environment: environment), view, environment)
    }
    update = Update()
    interpreter.findInstance = { [unowned self] type, index, origin in
      let node = try self.engine.instance(of: type, at: index, origin: origin)
      if node.type.role == .representable {
        actor = [ScreenItem.Key(view: node.identity, path: .top)]
      }
      return (node.installed, node.state)
    }
    interpreter.endTransaction = { [unowned self] in
      if self.engine.gates.updatesAtSuspension { try endTransaction() }
    }
    // What was written while the screen was being built is already on it.
    interpreter.writes = []
    if !settings.runsEffects { interpreter.tasks = [] }
    try Self.reportingLimits {
      try runEffects(try finishUpdate(after: []))
      try settle()
    }
    finishStep()
    work = interpreter.work
  }

  package convenience init(
    _ program: Program, profile: Profile, settings: Interpreter.Settings = .init(),
    after steps: [CompiledStep]
  ) throws {
    try self.init(program, profile: profile, settings: settings)
    for step in steps { try take(step) }
  }

  package var program: Program { interpreter.program }
  package var outside: Outside { interpreter.outside }
  /// The engine's and the oracle's, in the whole run.
  package var bodyEvaluations: Int { engineEvaluations + oracle.bodyEvaluations }

  package var sawFreshness: Bool { oracle.sawFreshness || interpreter.freshness.hasDrawnForState }
  /// Whether the oracle, in its latest render, would have found state for an identity.
  package func oracleKnowsState(of identity: Identity) -> Bool { oracle.knowsState(of: identity) }
  package var sawSideEffects: Bool { oracle.sawSideEffects }
  package var sawDuplicateIDs: Bool { oracle.sawDuplicateIDs }

  /// What the engine is showing.
  package var screen: RenderedView { root.node.render() }

  /// The positions and the keys on the way to something in a body, outermost first.
  package func components(of path: BodyPath) -> [PathComponent] { identities.components(of: path) }

  /// The live views that a write to a cell would invalidate.
  package func subscribers(of address: Address) -> [Identity] {
    engine.graph.subscribers(of: address).map(\.identity).uniqued
  }

  /// - Parameter allowance: The most operations that it may cost.
  package func take(_ step: CompiledStep, allowance: Int = Limits.work) throws {
    try take(at: step.origin, allowance: allowance) {
      switch step.action {
      case .call(let function):
        try interpreter.perform(Closure(function: function, captures: [], maker: nil))
      case .tap(let label): try tap(try button(labelled: label, at: step.origin).action)
      case .tapAt(let position): try tap(try button(at: position, origin: step.origin).action)
      }
    }
  }

  /// Takes a step that consists of whatever `act` does to the interpreter.
  package func take(at origin: Origin, allowance: Int = Limits.work, _ act: () throws -> Void)
    throws
  {
    let headStart = max(0, interpreter.workLimit - allowance)
    interpreter.writes = []
    interpreter.animationMarks = []
    interpreter.missedWork = []
    interpreter.lostWrites = []
    interpreter.printed = []
    interpreter.work = headStart
    defer { work = min(interpreter.work - headStart, allowance) }
    interpreter.callOrigin = origin
    expected = nil
    transactionEnds = []
    actor = []
    let draws = interpreter.freshness.draws
    var hasDrawn = false
    try Self.reportingLimits {
      do {
        try interpreter.act(act)
        hasDrawn = interpreter.freshness.draws > draws
        try settle()
      } catch let limit as Interpreter.Exhausted {
        wasTooCostly = true
        throw limit
      }
    }
    finishStep()
    update.followsFreshValues = hasDrawn
  }

  /// Ends the engine's update, and returns the effects that it queued.
  func finishUpdate(after writes: [Write]) throws -> [EffectRun] {
    var latest = engine.finishUpdate()
    latest.writes = writes
    (expected, engineEvaluations) = (nil, engineEvaluations + latest.visits.count(where: \.didRun))
    transactionEnds.append(interpreter.writes.count)
    if let observer {
      let spent = interpreter.work
      try observer(self, latest)
      interpreter.work = spent
    }
    if updates == nil { updates = latest } else { updates?.append(latest) }
    return latest.effects
  }

  private func finishStep() {
    update = updates.take() ?? Update()
    update.visitsWithContent = update.visits
    if !program.environmentKeys.isEmpty {
      update.visits.removeAll { program.types[$0.type].isPlaceholder }
    }
    update.writes = interpreter.writes
    update.printed = interpreter.printed
    update.transactionEnds = transactionEnds
  }

  // MARK: Verdicts on the latest step

  /// What the screen should be.
  package func expectedScreen() throws -> RenderedView {
    if let expected { return expected }
    let rendered = try Self.reportingLimits(renderFromScratch)
    (expected, oracleWork) = (rendered, oracleWork + interpreter.work)
    return rendered
  }

  func renderFromScratch() throws -> RenderedView {
    let identity = identities.identity(of: root.view.value.type, at: .top, in: nil)
    oracle.findState(on: screen)
    return try oracle.render(root.view, as: identity, environment: root.environment)
  }

  package func staleness() throws -> [Staleness] {
    let expected = try expectedScreen()
    interpreter.work = 0
    return try Self.reportingLimits {
      guard let divergence = try Divergence(shown: screen, expected: expected, in: interpreter)
      else { return [] }
      var blame = Blame(interpreter: interpreter, oracle: oracle)
      try blame.assign(
        divergence, offer: root.view, environment: root.environment, isEnvironmentCurrent: true,
        parent: nil)
      // What an `update…` does can depend on what it did before, which the oracle cannot replay.
      return blame.found.filter { staleness in
        guard program.types[staleness.culprit.type].role == .representable,
          case .missedChange = staleness.reason
        else { return true }
        return staleness.culprit.reads.contains { read in
          let owner = program.types[interpreter.heap[read.address].type]
          return !interpreter.areSame(read.value, interpreter.heap[read.address].value)
            && owner !== program.types[staleness.culprit.type].coordinator && !owner.mayBeTracked
        }
      }
    }
  }

  /// The runs, other than first ones, under which no primitive and nothing that an action does changed, and no effect ran.
  package func wastedRuns() throws -> [Visit] {
    interpreter.work = 0
    var verdicts = [Bool?](repeating: nil, count: update.replacedActions.count)
    return try Self.reportingLimits {
      try update.visits.filter { visit in
        guard visit.didRun, !visit.isNew, visit.commits.isEmpty, !visit.queuedEffects,
          program.types[visit.type].isWritten
        else { return false }
        return try visit.replacedActions.allSatisfy { index in
          let (old, new) = update.replacedActions[index]
          verdicts[index] = try verdicts[index] ?? interpreter.haveSameEffect(old, new)
          return verdicts[index] == true
        }
      }
    }
  }

  package func resets() -> [Reset] {
    ResetFinder(interpreter: interpreter, identities: identities).resets(in: update)
  }

  /// Inside, running out is kept apart from an error in the scenario; callers need not tell.
  static func reportingLimits<Output>(_ work: () throws -> Output) throws -> Output {
    do { return try work() } catch let limit as Interpreter.Exhausted {
      throw limit.diagnostic
    } catch let error as Interpreter.Thrown {
      throw Diagnostic("this error is never caught", at: error.origin)
    }
  }
}
