import DiffModel
import Generators

/// Searches the steps of one program under one profile, and keeps the shortest way to each problem.
///
/// It goes breadth first, and on from each state that shows something new. Then it takes random
/// walks, for what needs many steps or several writes at once.
struct Explorer {
  struct Witness {
    var steps: [Step]
    let rivals: [Problem]
    let wastedRuns: Int

    /// One that leaves no doubt, then a short one, then a costly one.
    func isBetter(than other: Witness) -> Bool {
      (rivals.isEmpty ? 0 : 1, steps.count, -wastedRuns)
        < (other.rivals.isEmpty ? 0 : 1, other.steps.count, -other.wastedRuns)
    }
  }

  private struct Route {
    var steps: [Step] = []
    var compiled: [CompiledStep] = []
    /// What it costs to take them again.
    var work: Int = 0
    /// Whether the screen's own actions, or the file's own steps, made all of it.
    var isGenuine: Bool = true
  }

  /// What makes a state worth going on from: something drawn, counted or changed for the first time.
  private struct Feature: Hashable {
    let origin: [Int32]
    let detail: Int
  }

  /// The budget is in steps of a small screen. Where a step costs more it counts for more, so that
  /// the search grows as the screen does, and not as its square.
  private static let workPerStep: Int = 400
  /// The most that one generated step may cost, beyond what the screen's size accounts for.
  private static let costliestStep: Int = 40_000
  /// How many ways of changing each view's inputs are kept.
  private static let waysPerView: Int = 12

  private let detector: Detector
  private let profile: Profile
  private let menu: StepMenu
  private let budget: Int
  private var routes: [Route] = [Route()]
  private var features: Set<Feature> = []
  private let firstRenderWork: Int
  private(set) var work: Int = 0

  /// In the order that they were found.
  private(set) var problems: [Problem] = []
  private(set) var witnesses: [Problem: Witness] = [:]
  /// For each view, steps that change its inputs, each in another way. They are what tests a new `==`.
  private(set) var inputChanges: [String: [(fields: [Int], steps: [Step])]] = [:]
  private(set) var tried: Int = 0
  /// The steps that did not end, and how many of those were stopped for their cost.
  private(set) var setAside: Int = 0
  private(set) var tooCostly: Int = 0

  /// - Parameter seeds: Series of steps to take first.
  /// - Throws: ``Diagnostic``, if the first render fails.
  init(
    _ detector: Detector, profile: Profile, options: Review.Options, budget: Int, seeds: [[Step]]
  ) throws {
    self.detector = detector
    self.profile = profile
    self.budget = budget
    menu = StepMenu(
      values: ValueGenerator(drawingOn: detector.program, choices: Choices(seed: options.seed)),
      isTapsOnly: options.isTapsOnly)
    let first = try Simulation(detector.program, profile: profile, settings: Detector.settings)
    firstRenderWork = first.work
    record(try detector.examine(first), after: Route())
    for seed in seeds { walk(from: Route(), length: seed.count, isGenuine: true) { seed[$1] } }
    var next = 0
    // The first render of a large screen may cost the whole budget, and it must still be searched.
    while next < routes.count, next == 0 || hasSpent(lessThan: 0.75) {
      branch(from: routes[next])
      next += 1
    }
    repeatTaps()
    wander()
  }

  private func hasSpent(lessThan share: Double) -> Bool {
    Double(max(tried, work / Self.workPerStep)) < share * Double(budget)
  }

  private func start(at route: Route) -> Simulation? {
    try? Simulation(
      detector.program, profile: profile, settings: Detector.settings, after: route.compiled)
  }

  private mutating func branch(from route: Route) {
    guard let simulation = start(at: route) else { return }
    let limit = tried + budget / (route.steps.isEmpty ? 3 : 16)
    for (round, steps) in menu.rounds(in: simulation).enumerated() {
      // Each leaf gets its first value, however many leaves there are.
      for step in steps
      where round == 0
        ? route.steps.isEmpty && tried < budget || hasSpent(lessThan: 0.75)
        : tried < limit && hasSpent(lessThan: 0.5)
      {
        walk(from: route, length: 1) { _, _ in step }
      }
    }
  }

  /// A branch may open only when a counter passes one of the file's numbers.
  private mutating func repeatTaps() {
    guard let first = start(at: Route()), menu.isTapsOnly else { return }
    let length = min(250, (menu.values.integers.max() ?? 0) + 2)
    for button in first.screen.taps.indices where hasSpent(lessThan: 0.9) {
      walk(from: Route(), length: length) { simulation, _ in
        simulation.screen.taps.dropFirst(button).first.map { Step($0.step) }
      }
    }
  }

  private mutating func wander() {
    var generator = StepGenerator(menu.values)
    let (menu, choices) = (menu, menu.values.choices)
    // A screen with nothing to tap or write never spends its budget.
    for _ in 0..<budget / 2 where hasSpent(lessThan: 1) {
      walk(from: choices.pick(routes) ?? Route(), length: choices.oneOf(2, 4, 12)) {
        simulation, _ in
        menu.isTapsOnly
          ? choices.pick(choices.pick(menu.rounds(in: simulation)) ?? [])
          : generator.next(in: simulation)
      }
    }
  }

  private mutating func walk(
    from route: Route, length: Int, isGenuine: Bool = false, next: (Simulation, Int) -> Step?
  ) {
    guard let simulation = start(at: route) else { return }
    var route = route
    work += firstRenderWork + route.work
    for index in 0..<length {
      guard let step = next(simulation, index), let compiled = try? detector.compile(step) else {
        return
      }
      tried += 1
      let isMadeUp =
        if case .statements = step.action { !isGenuine && !menu.isTapsOnly } else { false }
      let allowance = isMadeUp ? allowance(forWriteAfter: route, in: simulation) : Limits.work
      let judged = simulation.oracleWork
      defer { work += simulation.work + simulation.oracleWork - judged }
      guard (try? simulation.take(compiled, allowance: allowance)) != nil,
        let outcome = try? detector.examine(simulation)
      else {
        setAside += 1
        if simulation.wasTooCostly { tooCostly += 1 }
        return
      }
      route.steps.append(step)
      route.compiled.append(compiled)
      route.work += simulation.work
      if isMadeUp { route.isGenuine = false }
      record(outcome, after: route)
      guard isGenuine || hasSpent(lessThan: 1.5) else { return }
    }
  }

  /// A generated count of a million rows would use up the whole search. But a write to a screen
  /// that is already large must get through, even if each of its views compares all of its data.
  private func allowance(forWriteAfter route: Route, in simulation: Simulation) -> Int {
    let render = firstRenderWork + (route.isGenuine ? route.work : 0)
    return min(Limits.work, Self.costliestStep + (4 + simulation.screen.allViews.count) * render)
  }

  private mutating func record(_ outcome: Detector.Outcome, after route: Route) {
    var seen: Set<Problem> = []
    let wastedRuns = outcome.wastedRunsByFault
    for symptom in outcome.symptoms.sorted(by: { $0.rivals.count < $1.rivals.count })
    where seen.insert(symptom.problem).inserted {
      let problem = symptom.problem
      if !route.isGenuine, Self.isMadeUp(problem, in: outcome.simulation.update) { continue }
      let witness = Witness(
        steps: route.steps, rivals: symptom.rivals, wastedRuns: wastedRuns[problem.fault] ?? 0)
      if witnesses[problem] == nil { problems.append(problem) }
      if witnesses[problem].map(witness.isBetter) ?? true { witnesses[problem] = witness }
    }
    noteInputChanges(in: outcome.simulation, after: route)

    let known = features.count
    features.formUnion(Self.features(of: outcome.simulation))
    if features.count > known, !route.steps.isEmpty { routes.append(route) }
  }

  private mutating func noteInputChanges(in simulation: Simulation, after route: Route) {
    for visit in simulation.update.visits {
      guard let (old, new) = visit.values else { continue }
      let fields = old.fields.indices.filter {
        !simulation.interpreter.areSame(old.fields[$0], new.fields[$0])
      }
      let view = simulation.program.types[visit.type].name
      guard !fields.isEmpty,
        inputChanges[view, default: []].count(where: { $0.fields == fields }) < Self.waysPerView
      else { continue }
      inputChanges[view, default: []].append((fields, route.steps))
    }
  }

  /// That a generated value can repeat an `id`, or bring a new one, says nothing about the screen.
  private static func isMadeUp(_ problem: Problem, in update: Update) -> Bool {
    switch problem.kind {
    case .hazard(.duplicateIDs): true
    case .hazard(.unstableID): update.followsFreshValues
    default: false
    }
  }

  private static func features(of simulation: Simulation) -> [Feature] {
    func key(_ origin: Origin) -> [Int32] { [origin.line, origin.column] }
    var counts: [[Int32]: Int] = [:]
    for view in simulation.screen.allViews {
      counts[key(simulation.program.types[view.type].origin), default: 0] += 1
      for placement in view.placements {
        if let primitive = placement.primitive { counts[key(primitive.origin), default: 0] += 1 }
      }
    }
    let written = simulation.update.writes.map { write in
      let cell = simulation.interpreter.heap[write.address]
      guard cell.kind != .local, cell.kind != .detached else {
        return Feature(origin: [], detail: 0)
      }
      let isAbsent = if case .absent = write.new { true } else { false }
      return Feature(
        origin: key(simulation.interpreter.field(of: cell).origin), detail: isAbsent ? -2 : -1)
    }
    return counts.map { Feature(origin: $0, detail: min($1, 2)) } + written
  }
}
