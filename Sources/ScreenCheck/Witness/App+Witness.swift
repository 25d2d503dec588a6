import DiffModel
import Generators

// A witness is made in four stages. The source is cut down to what the finding's steps ran. That is
// shrunk as an app, where values are generated and so any property can go. Then the values and the
// steps are written out, and the result is shrunk until it is a scenario like any other.
extension App {
  /// How many edits each of the two shrinkings may try.
  private static let shrinkingBudget: Int = 12_000

  /// A scenario that shows a finding with nothing of the app beside it. Nil if none was found.
  package func witness(of finding: Finding<AppRoute>) -> Scenario? {
    guard let slice = slice(for: finding.route),
      let sliced = try? with(slice.declarations)
    else { return nil }
    let (route, symptom) = sliced.writable(finding.route, showing: finding.problem)
    let problem = symptom?.problem ?? finding.problem
    let goal = WitnessGoal(problem, in: sliced.program)
    guard let small = shrinkAsApp(slice, along: route, toward: goal),
      let app = try? with(small.declarations)
    else {
      return nil
    }
    for usesTaps in [true, false] {
      guard var written = try? Transcriber.scenario(of: route, in: app, usingTaps: usesTaps) else {
        continue
      }
      // An update loop runs only in a file that names it.
      written.header.hazard = Scenario.Word(problem.kind.name)
      guard var witness = shrinkAsScenario(written, toward: goal) else { continue }
      witness.header.title =
        symptom?.message ?? finding.message
      witness.importsEquatable =
        witness.usesMacro && source.modules.contains("Equatable")
      // The text is what is saved, so the expectations come from the text.
      return try? Scenario(source: witness.source).expectingModel(
        under: [profile], claims: Claim.ofWitnesses)
    }
    return nil
  }

  /// A write that only notifies cannot be written down, so it goes, or becomes a real change.
  ///
  /// - Returns: The new route, and how the problem shows if that is not as before. Without the write
  ///   that ran its parent, a partial `==` shows as a swallowed write.
  private func writable(_ original: AppRoute, showing problem: Problem) -> (AppRoute, Symptom?) {
    var route = original
    for index in route.steps.indices {
      let variants = route.steps[index].withRealCompanions.map { step in
        var variant = route
        variant.steps[index] = step
        return (route: variant, kind: replay(variant)?.symptom(of: problem)?.problem.kind)
      }
      route =
        (variants.first { $0.kind == problem.kind } ?? variants.first { $0.kind != nil })?.route
        ?? route
    }
    let symptoms = replay(route)?.symptoms.filter { $0.problem.defect == problem.defect } ?? []
    return (route, symptoms.contains { $0.problem == problem } ? nil : symptoms.first)
  }

  private func shrinkAsApp(_ slice: Scenario, along route: AppRoute, toward goal: WitnessGoal)
    -> Scenario?
  {
    var counter = Flaws()
    func flaws(of candidate: Scenario) -> Int? {
      guard let app = try? with(candidate.declarations, notesConcessions: true),
        let outcome = app.replay(route),
        goal.isMet(by: outcome)
      else { return nil }
      return counter.count(in: outcome.simulation)
    }
    let slicing: ScenarioShrinker.Pass = { scenario in
      [{ (try? self.with(scenario.declarations).slice(for: route)) ?? scenario }]
    }
    let replacingTerms: ScenarioShrinker.Pass = { scenario in
      let footprint = Footprint()
      guard
        let outcome = try? self.with(scenario.declarations).replay(route, footprint: footprint)
      else { return [] }
      return Edits.replaceTerms(in: scenario, by: footprint, of: outcome.simulation.interpreter)
    }
    guard let count = flaws(of: slice) else { return nil }
    let passes: [ScenarioShrinker.Pass] = [
      Edits.emptyBodies, slicing, Edits.dropStyling, slicing, Edits.dropUnreadProperties,
      Edits.dropViews, slicing, Edits.dropUnmentionedMembers,
      Edits.dropStatements, slicing, Edits.mergeExtensions, Edits.hoistTypes,
      Edits.dropModifiers,
      Edits.dropUnmentionedMembers, Edits.dropUnreadProperties, Edits.liftBlocks, Edits.dropMembers,
      Edits.modelForeignParts,
      replacingTerms,
      Edits.drawPlainly, Edits.inlineNames, Edits.simplifyExpressions,
    ]
    return ScenarioShrinker.reduce(
      slice, flaws: count, by: passes, budget: Self.shrinkingBudget, judge: flaws)
  }

  private func shrinkAsScenario(_ scenario: Scenario, toward goal: WitnessGoal) -> Scenario? {
    // Anything that loads as a scenario is better than anything that does not.
    let refused = 1_000
    var counter = Flaws()
    func flaws(of candidate: Scenario) -> Int? {
      guard let program = (try? Program(candidate)) ?? (try? Program(candidate, dialect: .app)),
        let simulation = try? Simulation(program, profile: profile, after: program.steps),
        let outcome = try? Detector(program).examine(simulation), goal.isMet(by: outcome)
      else { return nil }
      return program.dialect.usesUndeclaredCode
        ? counter.count(in: simulation).map { refused + $0 } : program.warnings.count
    }
    guard let count = flaws(of: scenario) else { return nil }
    let small = ScenarioShrinker.reduce(
      scenario, flaws: count,
      by: ScenarioShrinker.passes + [Edits.modelForeignParts, Edits.drawPlainly],
      budget: Self.shrinkingBudget, judge: flaws)

    var implied = small
    implied.header.root = nil
    return [implied, small].first { flaws(of: $0) ?? refused < refused }
  }
}

extension AppStep {
  /// The step alone, then with each companion as a real change, and then with all of them so.
  fileprivate var withRealCompanions: [AppStep] {
    guard case .write(let change, let companions) = action else { return [] }
    let real = companions.compactMap(\.property).map {
      Companion.change($0.position, $0.name, .other(0))
    }
    return ([[]] + real.map { [$0] } + [real]).map {
      AppStep(action: .write(change, with: $0), site: site)
    }
  }
}
