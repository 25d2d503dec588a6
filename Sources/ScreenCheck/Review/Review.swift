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
  package private(set) var findings: [Finding] = []
  /// What was searched, and what each finding's steps are for. It has a parent above a root with inputs.
  package let scenario: Scenario
  package let tables: [EqualityTable]
  package private(set) var stepsTried: Int = 0
  /// The operations that the searches cost, those for fixes included.
  package private(set) var work: Int = 0
  /// The generated steps that did not end, and how many of those were stopped for their cost.
  package private(set) var stepsSetAside: Int = 0
  package private(set) var stepsTooCostly: Int = 0

  /// Call it on a deep stack.
  ///
  /// - Parameter scenario: One that was read from text, since problems are told apart by their places.
  /// - Throws: ``Diagnostic``, if the first render or one of the scenario's own steps fails.
  package init(_ written: Scenario, options: Options = Options()) throws {
    let own = try Detector(written)
    let varied = options.isTapsOnly ? nil : own.program.underParent.flatMap { try? Detector($0) }
    let detector = varied ?? own
    let program = detector.program
    scenario = program.scenario
    _ = try Simulation(
      program, profile: written.profiles[0], settings: Detector.settings,
      after: try written.steps.map(detector.compile))
    tables = program.types.compactMap {
      EqualityTable(of: $0, in: program, influence: detector.influence)
    }

    let given = written.withoutExpectations.steps.prefix { step in
      if case .statements = step.action { !options.isTapsOnly } else { true }
    }
    let budget = options.budget ?? 200 + 60 * program.types.map(\.fields.count).reduce(0, +)
    let explorers = try options.profiles.map {
      try Explorer(detector, profile: $0, options: options, budget: budget, seeds: [Array(given)])
    }
    stepsTried = explorers.map(\.tried).reduce(0, +)
    stepsSetAside = explorers.map(\.setAside).reduce(0, +)
    stepsTooCostly = explorers.map(\.tooCostly).reduce(0, +)
    findings =
      Finding.merging(Self.findings(of: Array(zip(options.profiles, explorers)), detector))
      + Self.complexBodies(in: program, options: options)

    // The fixes share one budget, so that many findings do not multiply the cost.
    let advisor = Advisor(
      detector, options: options,
      budget: min(budget, max(100, 2 * budget / max(1, findings.count))), seeds: [Array(given)],
      searches: explorers)
    for index in findings.indices { advisor.advise(on: &findings[index]) }
    work = explorers.map(\.work).reduce(advisor.work, +)
    findings.sort { Self.rank($0) < Self.rank($1) }
  }

  private static func rank(_ finding: Finding) -> (Int, Int, Int, Int) {
    let problem = finding.problem
    return (
      finding.isError ? 0 : 1,
      finding.problem.isWaste || finding.problem.kind == .unusedInput ? -finding.wastedWork : .min,
      problem.position.line,
      problem.position.column
    )
  }

  private static func findings(
    of searches: [(profile: Profile, explorer: Explorer)], _ detector: Detector
  ) -> [Finding] {
    var best: [Problem: (profile: Profile, witness: Explorer.Witness)] = [:]
    var profiles: [Problem: Set<Profile>] = [:]
    for (profile, explorer) in searches {
      for problem in explorer.problems {
        guard let witness = explorer.witnesses[problem] else { continue }
        profiles[problem.fault, default: []].insert(profile)
        if best[problem.fault].map({ witness.isBetter(than: $0.witness) }) ?? true {
          best[problem.fault] = (profile, witness)
        }
      }
    }
    return searches.flatMap(\.explorer.problems).map(\.fault).uniqued.compactMap { problem in
      // What was only ever seen beside a proved problem is not shown to be one.
      guard let (profile, witness) = best[problem],
        !witness.rivals.contains(where: { best[$0.fault]?.witness.rivals.isEmpty == true })
      else { return nil }
      func symptom(in outcome: Detector.Outcome?) -> Symptom? {
        outcome?.symptoms.first {
          $0.problem.fault == problem && $0.rivals.count <= witness.rivals.count
        }
      }
      let steps = shortest(witness.steps) {
        symptom(in: detector.outcome(of: $0, under: profile)) != nil
      }
      guard let outcome = detector.outcome(of: steps, under: profile),
        let symptom = symptom(in: outcome)
      else { return nil }
      var finding = Finding(symptom, in: outcome)
      finding.steps = steps
      if problem.isOutOfDate,
        detector.outcome(of: steps, under: profile, assumesUse: false)?.shows(problem) != true
      {
        finding.assumptions = [Problem.assumedUse]
      }
      if detector.outcome(of: steps, under: profile.onTheOtherCompiler)?.shows(problem) == false {
        finding.caveat = profile.compilerCaveat
      }
      if case .stale(_, .skippedRows) = symptom.evidence {
        finding.assumptions.append(Problem.assumedSkip)
      }
      if case .leftBehind(let left) = symptom.evidence {
        finding.assumptions += detector.index.assumption(behind: left).map { [$0] } ?? []
      }
      finding.profiles =
        [profile]
        + searches.map(\.profile).filter { other in
          other != profile
            && (profiles[problem]?.contains(other) == true
              || detector.outcome(of: steps, under: other)?.shows(problem) == true)
        }
      return finding
    }
  }

  private static func shortest(_ steps: [Step], while shows: ([Step]) -> Bool) -> [Step] {
    var script = Scenario(declarations: [], steps: steps)
    var attempts = 0
    while let shorter = (Edits.dropSteps(script) + Edits.dropStatements(script)).lazy.map({ $0() })
      .first(where: {
        attempts += 1
        return attempts < 2_000 && !$0.steps.contains { $0.action == .statements([]) }
          && shows($0.steps)
      })
    {
      script = shorter
    }
    return script.steps
  }

  private static func complexBodies(in program: Program, options: Options) -> [Finding] {
    program.types.compactMap { view in
      let complexity = program.bodyComplexity(of: view)
      guard complexity > options.maxComplexity, let body = view.body else { return nil }
      return Finding(
        Problem(.complexBody, at: program.functions[body].origin, view: view.name),
        saying:
          "\(view.name)'s body has a complexity of \(complexity), over the limit of \(options.maxComplexity)",
        under: options.profiles)
    }
  }
}
