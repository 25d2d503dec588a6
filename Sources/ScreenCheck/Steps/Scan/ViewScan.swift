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
  /// They are yet to be merged with those of other views.
  package var findings: [Finding<AppRoute>] = []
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
    let new = later.findings.filter { seen in
      !findings.contains {
        $0.problem.defect == seen.problem.defect && $0.assumptions.count <= seen.assumptions.count
      }
    }
    let hasGrown = !new.isEmpty || !later.coverage.isSubset(of: coverage)
    if status != .holes { (status, reason, place) = (later.status, later.reason, later.place) }
    steps += later.steps
    findings += new
    coverage.formUnion(later.coverage)
    return hasGrown
  }
}

extension App {
  /// - Parameter round: How many times it has been searched before.
  package func scan(_ view: TypeInfo, round: Int = 0) -> ViewScan {
    let search = Search.run(view, in: self, round: round)
    var scan = ViewScan(skippedBecause: search.failure?.message ?? "")
    (scan.steps, scan.place) = (search.tried, search.failure?.origin.position)
    guard search.failure == nil else { return scan }
    scan.coverage = search.features
    scan.status = search.holes.isEmpty ? .whole : .holes
    (scan.reason, scan.place) = (search.holes.first?.reason, search.holes.first?.origin.position)
    scan.findings = search.found.compactMap { checked($0, under: view) }.compactMap { lead in
      var placed = lead
      placed.route.platform = source.conditions.platform
      return finding(for: placed)
    }
    return scan
  }

  /// The lead as far as it comes from the app, and not from what was made up for it. Nil if it does not.
  private func checked(_ lead: Lead<AppRoute>, under view: TypeInfo) -> Lead<AppRoute>? {
    let (problem, route, trust) = (lead.problem, lead.route, lead.problem.rule.madeUpSteps)
    let needsCaller = route.isLatent && (trust == .assumed || trust == .confirmedOrDropped)
    guard needsCaller || problem.isOutOfDate else { return isOwn(lead) ? lead : nil }
    // A real parent may redraw a view that misses a write, by giving it something new each time.
    let mayBeCovered =
      problem.view == view.name && problem.rule.family == .tracking && !view.constructor.isEmpty
    guard needsCaller || mayBeCovered else { return lead }
    var checked = lead
    switch confirm(problem, in: view) {
    case .ruledOut: return nil
    case .open where trust == .confirmedOrDropped: return nil
    case .shown(let confirmed) where needsCaller: checked.route = confirmed
    case .open where needsCaller:
      checked.assumptions = ["a parent gives \(view.name) such a change; no caller was seen to"]
    case .shown, .open: break
    }
    return checked
  }

  /// The same for a problem that leaves the screen right, and so is not worth an assumption.
  private func isOwn(_ lead: Lead<AppRoute>) -> Bool {
    let (problem, route) = (lead.problem, lead.route)
    let isScene = program.type(named: problem.view)?.role == .container
    guard route.assumption == nil, !(problem.isWaste && (route.steps.isEmpty || isScene)) else {
      return false
    }
    guard problem.rule.madeUpSteps == .coincidental else {
      return !route.isLatent || problem.rule.madeUpSteps != .dropped
    }
    // Generated ids can collide, but not in every world.
    return (0..<UInt64(6)).allSatisfy { world in
      var other = AppRoute(setting: route.setting, steps: route.steps.filter { $0.change == nil })
      other.setting.world = world
      return replay(other)?.symptom(of: problem) != nil
    }
  }
}
