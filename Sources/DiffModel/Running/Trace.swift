/// What happened when a scenario was run.
public struct Trace: Equatable, Sendable {
  /// One view that ran or was compared in a step.
  public struct Event: Equatable, Sendable, CustomStringConvertible {
    /// The name of the view's type.
    public let view: String
    /// False if the view was compared and skipped.
    public let didRun: Bool
    /// Whether its identity began in this step.
    public let isNew: Bool
    /// How its new value compared with the old, if its parent ran.
    public let comparison: Comparison?
    /// The sources that invalidated it, as in `Basket.items`.
    public let invalidatedBy: [String]

    /// The view, and why it ran or was skipped.
    public var description: String {
      let reasons =
        (isNew ? ["new identity"] : []) + invalidatedBy.map { "\($0) changed" }
        + (comparison.map { [$0.description] } ?? [])
      return "\(view) \(didRun ? "ran" : "was skipped"): \(reasons.joined(separator: "; "))"
    }
  }

  /// The first render or one step, with all the updates that it took to settle.
  public struct Frame: Equatable, Sendable {
    /// Parents first.
    public let events: [Event]
    /// The strings of all `Text`s and button labels, in order.
    public let screen: [String]
    /// The same by the oracle, which renders from scratch.
    public let expectedScreen: [String]
    /// The view types blamed for staleness, sorted.
    public let stale: [String]
    /// The view types that lost their state to a new identity, sorted.
    public let reset: [String]
    /// For each wasted run, the view's type.
    public let wasted: [String]
    /// How many primitives were added, removed, moved or changed.
    public let commits: Int
    /// How many views and primitives were compared.
    public let compared: Int
    /// What the step's actions printed.
    public let printed: [String]

    /// How many times bodies of this type ran.
    public func runs(of view: String) -> Int { events.count { $0.didRun && $0.view == view } }
  }

  /// The first render, then one for each step.
  public let frames: [Frame]
}

extension Scenario {
  /// Takes the steps on the reference engine. It does not look at the expectations.
  ///
  /// - Throws: ``ScenarioError``
  public func run(profile: Profile = .equatableFirst) throws -> Trace {
    try withDeepStack { try located { try Trace(try Program($0), profile: profile) } }
  }

  /// Gives an error in `work` its place in the source, printing the scenario if it has none.
  package func located<Output>(_ work: (Scenario) throws -> Output) throws -> Output {
    do {
      return try work(self)
    } catch let diagnostic as Diagnostic {
      if let file { throw ScenarioError(diagnostic, in: file) }
      return try Scenario(source: source).located(work)
    }
  }
}

extension Trace {
  package init(_ program: Program, profile: Profile, fault: Fault? = nil) throws {
    var frames: [Frame] = []
    try Simulation.play(program, profile: profile, fault: fault) { _, simulation in
      frames.append(try simulation.frame())
    }
    self.frames = frames
  }
}

extension Simulation {
  /// Calls `observe` after the first render, as frame 0, and after each step.
  package static func play(
    _ program: Program, profile: Profile, fault: Fault? = nil,
    observe: (Int, Simulation) throws -> Void
  ) throws {
    let simulation = try Simulation(program, profile: profile, fault: fault)
    try observe(0, simulation)
    for (index, step) in program.steps.enumerated() {
      try simulation.take(step)
      try observe(index + 1, simulation)
    }
  }

  package func frame() throws -> Trace.Frame {
    Trace.Frame(
      events: update.visits.map(event), screen: screen.strings,
      expectedScreen: try expectedScreen().strings,
      stale: try staleViews(), reset: resetViews(),
      wasted: try wastedRuns().map { program.types[$0.type].name },
      commits: update.commits.count, compared: update.compared, printed: update.printed)
  }

  package func event(for visit: Visit) -> Trace.Event {
    Trace.Event(
      view: program.types[visit.type].name, didRun: visit.didRun, isNew: visit.isNew,
      comparison: visit.comparison,
      invalidatedBy: visit.triggers.map(name).uniqued)
  }

  package func name(of trigger: Trigger) -> String {
    switch trigger {
    case .environment(let key): return "the environment's \(program.environmentKeys[key].name)"
    case .write(let address):
      let cell = interpreter.heap[address]
      return "\(program.types[cell.type].name).\(interpreter.field(of: cell).name)"
    }
  }

  func staleViews() throws -> [String] {
    Set(try staleness().map(\.blamed.name)).sorted()
  }

  func resetViews() -> [String] { Set(resets().map { program.types[$0.built.type].name }).sorted() }
}
