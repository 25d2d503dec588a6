import DiffModel
import Generators

/// What fuzzing the steps of one screen found.
package struct Review {
  package struct Options {
    package var profiles: [Profile] = [.equatableFirst, .measured, .optIn]
    package var seed: UInt64 = 1
    package var isTapsOnly: Bool = false
    /// How many steps to try under each profile. By default it grows with the program.
    package var budget: Int?
    package var maxComplexity: Int = 10

    package init() {}
  }

  /// Staleness first, then lost state, then waste by its size.
  package private(set) var findings: [Finding<ScreenRoute>] = []
  private var remedies: [Problem: Remedy] = [:]
  /// What was searched, and what each finding's steps are for. It has a parent above a root with inputs.
  package let scenario: Scenario
  package let tables: [EqualityTable]
  /// The operations that the searches cost, those for fixes included.
  package private(set) var work: Int = 0
  private var explorers: [Explorer] = []

  package var stepsTried: Int { explorers.map(\.tried).reduce(0, +) }
  /// The generated steps that did not end, and how many of those were stopped for their cost.
  package var stepsSetAside: Int { explorers.map(\.setAside).reduce(0, +) }
  package var stepsTooCostly: Int { explorers.map(\.tooCostly).reduce(0, +) }

  private init(scenario: Scenario, tables: [EqualityTable]) {
    self.scenario = scenario
    self.tables = tables
  }

  /// Call it on a deep stack.
  ///
  /// - Parameter written: One that was read from text, since problems are told apart by their places.
  /// - Throws: ``Diagnostic``, if the first render or one of the scenario's own steps fails.
  package static func run(on written: Scenario, options: Options = Options()) throws -> Review {
    let given = written.withoutExpectations.steps.prefix { step in
      if case .statements = step.action { !options.isTapsOnly } else { true }
    }
    func read(_ scenario: Scenario) throws -> Screen {
      try Screen(scenario, options: options, givenSteps: Array(given))
    }
    let own = try read(written)
    let screen = (options.isTapsOnly ? nil : try? own.program.underParent.map(read)) ?? own
    let program = screen.program
    _ = try screen.run(try written.steps.map(screen.compile), under: written.profiles[0])

    var review = Review(
      scenario: program.scenario,
      tables: program.types.compactMap {
        EqualityTable(of: $0, in: program, influence: screen.detector.influence)
      })
    let budget = options.budget ?? 200 + 60 * program.types.map(\.fields.count).reduce(0, +)
    for profile in options.profiles {
      review.explorers.append(try Explorer.search(screen, under: profile, budget: budget))
    }
    review.findings = Finding.merging(review.judgeLeads(on: screen) + complexBodies(of: screen))

    // The fixes share one budget, so that many findings do not multiply the cost.
    screen.budgetForFixes = min(budget, max(100, 2 * budget / max(1, review.findings.count)))
    for (view, changes) in review.explorers.flatMap(\.inputChanges) {
      screen.inputChanges[view, default: []] += changes.map(\.steps)
    }
    for finding in review.findings {
      review.remedies[finding.problem] = Prover(screen).remedy(for: finding)
    }
    review.work = review.explorers.map(\.work).reduce(screen.workOnFixes, +)
    return review
  }

  package func remedy(for finding: Finding<ScreenRoute>) -> Remedy {
    remedies[finding.problem] ?? Remedy()
  }

  /// The scenario with a fix made.
  package func scenario(with fix: Fix) -> Scenario {
    var changed = scenario
    changed.declarations = fix.declarations
    return changed
  }

  /// The scenario with a finding's steps, expecting what the model gives.
  package func witness(of finding: Finding<ScreenRoute>) throws -> Scenario {
    var witness = scenario.retitled(finding.message, steps: finding.route.steps)
    if case .hazard(let hazard) = finding.problem.kind {
      witness.header.hazard = Scenario.Word(hazard.rawValue)
    }
    return try witness.expectingModel(
      under: [try Catalog.profile(finding.profiles[0])], claims: Claim.ofWitnesses)
  }

  private func judgeLeads(on screen: Screen) -> [Finding<ScreenRoute>] {
    let candidates = explorers.flatMap(\.candidates)
    let byDefect = Dictionary(grouping: candidates, by: \.lead.problem.defect)
    func bestLead(for problem: Problem) -> Lead<ScreenRoute>? {
      byDefect[problem.defect]?.min { $0.isBetter(than: $1) }?.lead
    }
    return candidates.map(\.lead.problem.defect).uniqued.compactMap { defect in
      // What was only ever seen beside a proved problem is not shown to be one.
      guard var lead = bestLead(for: defect),
        !lead.rivals.contains(where: { bestLead(for: $0)?.rivals.isEmpty == true }),
        let route = screen.fewestSteps(for: lead)
      else { return nil }
      lead.route = route
      guard var finding = screen.finding(for: lead) else { return nil }
      // Under another profile it may take other steps.
      finding.profiles =
        (finding.profiles + (byDefect[defect] ?? []).map(\.lead.profile.name)).uniqued
      return finding
    }
  }

  private static func complexBodies(of screen: Screen) -> [Finding<ScreenRoute>] {
    let program = screen.program
    let limit = screen.options.maxComplexity
    let start = ScreenRoute(steps: [])
    return program.types.compactMap { view in
      guard program.bodyComplexity(of: view) > limit, let body = view.body,
        let aftermath = screen.replay(start, under: screen.profiles[0])
      else { return nil }
      let symptom = Symptom(
        .complexBody, at: program.functions[body].origin, of: view, evidence: nil,
        in: aftermath.simulation)
      var finding = Finding(symptom, in: aftermath, after: start)
      finding.summary += ", over the limit of \(limit)"
      finding.profiles = screen.profiles.map(\.name)
      return finding
    }
  }
}

extension Claim {
  /// What a saved finding expects of each step.
  static let ofWitnesses: [String] = ["evaluated", "screen", "stale", "reset", "commits"]
}
