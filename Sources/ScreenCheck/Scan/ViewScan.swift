import DiffModel

/// What was learnt by running one view.
package struct ViewScan: Codable {
  package enum Status: String, Codable {
    case whole, holes, skipped
  }

  package var status: Status
  package var steps: Int = 0
  /// Why it was skipped, or its first hole; and where.
  package var reason: String?
  package var place: SourcePosition?
  package var observations: [Observation] = []
  /// The kinds of thing that have been on its screen.
  package var coverage: Set<Int> = []

  package init(skippedBecause reason: String) {
    status = .skipped
    self.reason = reason
  }

  /// Adds what a later round has learnt, and says whether any of it is new.
  package mutating func add(_ later: ViewScan) -> Bool {
    guard later.status != .skipped else { return false }
    // Only one that rests on less is worth keeping beside an earlier one.
    let new = later.observations.filter { seen in
      !observations.contains {
        $0.problem.cause == seen.problem.cause && $0.assumptions.count <= seen.assumptions.count
      }
    }
    let hasGrown = !new.isEmpty || !later.coverage.isSubset(of: coverage)
    if status != .holes { (status, reason, place) = (later.status, later.reason, later.place) }
    steps += later.steps
    observations += new
    coverage.formUnion(later.coverage)
    return hasGrown
  }
}

/// One problem as one view's search saw it, with the steps that show it.
package struct Observation: Codable {
  package let problem: Problem
  package let platform: BuildConditions.Platform
  package let route: Route
  package let message: String
  /// What is said of one that shows only with some compilers.
  let caveat: String?
  package let steps: [String]
  package let assumptions: [String]
  package let onScreen: String?
  package let shouldBe: String?
  /// For waste, the operations that the wasted runs of the last step took.
  package let cost: Int
  /// Whether only an action is stale, which is harder to see than what is drawn.
  let isInAction: Bool

  package var isError: Bool { problem.isGrave && assumptions.isEmpty }
}

extension App {
  /// - Parameter round: How many times it has been searched before.
  package func scan(_ view: TypeInfo, round: Int = 0) -> ViewScan {
    let search = Search(view, in: self, round: round)
    var scan = ViewScan(skippedBecause: search.failure?.message ?? "")
    (scan.steps, scan.place) = (search.tried, search.failure?.origin.position)
    guard search.failure == nil else { return scan }
    scan.coverage = search.features
    scan.status = search.holes.isEmpty ? .whole : .holes
    (scan.reason, scan.place) = (search.holes.first?.reason, search.holes.first?.origin.position)
    scan.observations = search.found.compactMap {
      judge($0.problem, shownBy: $0.route, under: view)
    }
    return scan
  }

  private func judge(_ problem: Problem, shownBy route: Route, under view: TypeInfo) -> Observation?
  {
    let needsCaller =
      problem.isOutOfDate
      || (route.isLatent
        && problem.isOne(of: .lostState, .updateLoop, .inconsistentHash))
    guard needsCaller else {
      return isOwn(problem, route) ? observe(problem, route, assuming: []) : nil
    }
    // A real parent may redraw a view that misses a write, by giving it something new each time.
    let mayBeCovered =
      problem.view == view.name && problem.isAboutTracking && !view.constructor.isEmpty
    guard route.isLatent || mayBeCovered else { return observe(problem, route, assuming: []) }
    switch confirm(problem, in: view) {
    case .ruledOut: return nil
    case .shown(let confirmed):
      return observe(problem, route.isLatent ? confirmed : route, assuming: [])
    // Lost state is no more than a warning when it does happen.
    case .open where problem.isOne(of: .lostState): return nil
    case .open:
      return observe(
        problem, route,
        assuming: route.isLatent
          ? ["a parent gives \(view.name) such a change; no caller was seen to"] : [])
    }
  }

  /// Whether waste or lost state comes from the app, and not from what was made up for it.
  private func isOwn(_ problem: Problem, _ route: Route) -> Bool {
    guard route.assumption == nil, !(route.isLatent && problem.isOne(of: .costlyBody)) else {
      return false
    }
    guard problem.kind == .hazard(.duplicateIDs) else { return true }
    // Generated ids can collide, but not in every world.
    return (0..<UInt64(6)).allSatisfy { world in
      var other = Route(setting: route.setting, steps: route.steps.filter { $0.change == nil })
      other.setting.world = world
      return replay(other)?.symptom(of: problem) != nil
    }
  }

  private func observe(_ problem: Problem, _ route: Route, assuming given: [String]) -> Observation?
  {
    guard let outcome = replay(route), let symptom = outcome.symptom(of: problem) else {
      return nil
    }
    var assumptions = given + (route.assumption.map { [$0] } ?? [])
    var (cost, isInAction) = (0, false)
    switch symptom.evidence {
    case .stale(let staleness, let cause):
      isInAction = staleness.mismatch.kind == .action
      assumptions += self.assumptions(behind: staleness, cause, of: problem, route, outcome)
    case .leftBehind(let left):
      if case .coordinator = left.kind { isInAction = true }
      assumptions += self.assumptions(behind: left, of: problem, route, outcome)
    case .waste:
      cost = outcome.shown.wastedWork(of: problem)
      guard !route.steps.isEmpty, program.type(named: problem.view)?.role != .container else {
        return nil
      }
    case .identity, .lost, .hash, .loop: break
    }
    let finding = Finding(symptom, in: outcome.shown)
    let steps = zip(outcome.titles, route.steps).map { title, step in
      step.site.map {
        "\(title) (\(source.paths[$0.file].split(separator: "/").last ?? ""):\($0.line))"
      } ?? "\(title) (from its parent)"
    }
    return Observation(
      problem: symptom.problem, platform: source.conditions.platform, route: route,
      message: finding.message,
      caveat: vanishes(problem, on: route, under: profile.onTheOtherCompiler)
        ? profile.compilerCaveat : nil, steps: steps,
      assumptions: assumptions.uniqued,
      onScreen: finding.difference?.shown, shouldBe: finding.difference?.expected, cost: cost,
      isInAction: isInAction)
  }
}
