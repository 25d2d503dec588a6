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
  /// What the oracle has cost, in the whole run.
  package private(set) var oracleWork: Int = 0
  private let identities: IdentityTable = IdentityTable()
  private let engine: Engine
  private let oracle: Oracle
  private let root: (node: Node, view: ChildView, environment: EnvironmentWrite?)
  private var engineEvaluations: Int = 0
  /// Where each transaction of the current step ended, in the interpreter's writes.
  private var transactionEnds: [Int] = []
  private var expected: RenderedView?

  /// Renders the first screen.
  ///
  /// - Throws: ``Diagnostic``, like every method here.
  package convenience init(
    _ program: Program, profile: Profile, fault: Fault? = nil,
    settings: Interpreter.Settings = .init()
  ) throws {
    try self.init(
      program, gates: fault?.makeGates(profile) ?? Gates(profile: profile), settings: settings)
  }

  package convenience init(_ program: Program, optimizer: Optimizer) throws {
    try self.init(program, gates: optimizer.gates, settings: .init())
  }

  private init(_ program: Program, gates: Gates, settings: Interpreter.Settings) throws {
    let profile = gates.profile
    let (interpreter, states) = (
      Interpreter(program, profile: profile, settings: settings), StateStore()
    )
    let engine = Engine(interpreter, identities: identities, states: states, gates: gates)
    (self.interpreter, self.profile, self.engine) = (interpreter, profile, engine)
    oracle = Oracle(interpreter, identities: identities, states: states)
    if settings.viewDepth < .max {
      interpreter.isWithinReach = { [identities] in identities.depth(of: $0) <= settings.viewDepth }
    }
    root = try Self.reportingLimits {
      if !program.isApp { interpreter.initializeGlobals() }
      let (view, environment) = try interpreter.evaluateRoot()
      return (try engine.start(view, environment: environment), view, environment)
    }
    update = Update()
    interpreter.findInstance = { [unowned engine] in
      try engine.instance(of: $0, at: $1, origin: $2).installed
    }
    interpreter.endTransaction = { [unowned self] in try endTransaction() }
    // What was written while the screen was being built is already on it.
    interpreter.writes = []
    if !settings.runsFirstTasks { interpreter.tasks = [] }
    if !interpreter.tasks.isEmpty { try Self.reportingLimits(settle) }
    update = engine.finishUpdate()
    (engineEvaluations, work) = (update.visits.count, interpreter.work)
  }

  package convenience init(_ program: Program, profile: Profile, after steps: [CompiledStep]) throws
  {
    try self.init(program, profile: profile)
    for step in steps { try take(step) }
  }

  package var program: Program { interpreter.program }
  /// The engine's and the oracle's, in the whole run.
  package var bodyEvaluations: Int { engineEvaluations + oracle.bodyEvaluations }

  package var sawFreshness: Bool { oracle.sawFreshness || interpreter.hasDrawnForState }
  package var sawDuplicateIDs: Bool { oracle.sawDuplicateIDs }

  /// What the engine is showing.
  package var screen: RenderedView { root.node.render() }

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
      case .tap(let label): try interpreter.perform(try action(labelled: label, at: step.origin))
      }
    }
  }

  /// Takes a step that consists of whatever `act` does to the interpreter.
  package func take(at origin: Origin, allowance: Int = Limits.work, _ act: () throws -> Void)
    throws
  {
    let headStart = max(0, interpreter.workLimit - allowance)
    (interpreter.writes, interpreter.printed, interpreter.work) = ([], [], headStart)
    defer { work = min(interpreter.work - headStart, allowance) }
    interpreter.callOrigin = origin
    (expected, transactionEnds) = (nil, [])
    let draws = interpreter.draws
    try Self.reportingLimits {
      try interpreter.act(act)
      let hasDrawn = interpreter.draws > draws
      try settle()
      update = engine.finishUpdate()
      update.followsFreshValues = hasDrawn
    }
    (update.writes, update.printed, update.transactionEnds) = (
      interpreter.writes, interpreter.printed, transactionEnds
    )
    engineEvaluations += update.visits.count(where: \.didRun)
  }

  /// Updates the screen, and runs tasks until none is left. A body can start one too.
  private func settle() throws {
    var count = 0
    repeat {
      try interpreter.runTasks(&count)
      try endTransaction()
    } while !interpreter.tasks.isEmpty
  }

  private func endTransaction() throws {
    let start = transactionEnds.last ?? 0
    guard start < interpreter.writes.count || transactionEnds.isEmpty else { return }
    try engine.respond(to: Array(interpreter.writes[start...]))
    transactionEnds.append(interpreter.writes.count)
  }

  private func action(labelled label: String, at origin: Origin) throws -> Closure {
    let tappable = screen.items.filter { $0.action != nil }
    let matches = tappable.filter { $0.label == label }
    if let action = (matches.first(where: \.isButton) ?? matches.first)?.action { return action }
    let labels = tappable.compactMap(\.label)
    let shown =
      labels.prefix(8).map(Printer.quote).joined(separator: ", ") + (labels.count > 8 ? ", …" : "")
    let advice = labels.isEmpty ? "there is none at all" : "there is \(shown)"
    throw Diagnostic(
      "no button on the screen is labelled \(Printer.quote(label)); \(advice)", at: origin)
  }

  // MARK: Verdicts on the latest step

  /// What the screen should be.
  package func expectedScreen() throws -> RenderedView {
    if let expected { return expected }
    let rendered = try Self.reportingLimits {
      let identity = identities.identity(of: root.view.value.type, at: .top, in: nil)
      return try oracle.render(root.view, as: identity, environment: root.environment)
    }
    (expected, oracleWork) = (rendered, oracleWork + interpreter.work)
    return rendered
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
      return blame.found
    }
  }

  /// The runs, other than first ones, under which no primitive and no action's effect changed.
  package func wastedRuns() throws -> [Visit] {
    interpreter.work = 0
    var verdicts = [Bool?](repeating: nil, count: update.replacedActions.count)
    return try Self.reportingLimits {
      try update.visits.filter { visit in
        guard visit.didRun, !visit.isNew, visit.commits.isEmpty else { return false }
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
  private static func reportingLimits<Output>(_ work: () throws -> Output) throws -> Output {
    do { return try work() } catch let limit as Interpreter.Exhausted {
      throw limit.diagnostic
    } catch let error as Interpreter.Thrown {
      throw Diagnostic("this error is never caught", at: error.origin)
    }
  }
}
