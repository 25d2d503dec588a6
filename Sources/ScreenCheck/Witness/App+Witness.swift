import DiffModel
import Generators

// A witness is made in four stages. The source is cut down to what the finding's steps ran. That is
// shrunk as an app, where values are generated and so any property can go. Then the values and the
// steps are written out, and the result is shrunk until it is a scenario like any other.
extension App {
  /// How many edits each of the two shrinkings may try.
  private static let shrinkingBudget: Int = 12_000

  /// A scenario that shows a finding with nothing of the app beside it. Nil if none was found.
  package func witness(of finding: AppFinding) -> Scenario? {
    let goal = WitnessGoal(finding.problem, in: self)
    var route = finding.witness.route
    let plain = Route(setting: route.setting, steps: route.steps.map(\.withoutCompanions))
    if replay(plain).map({ goal.isMet(by: $0.shown) }) == true { route = plain }

    guard let small = shrinkAsApp(route, toward: goal), let app = try? replacing(small.declarations)
    else { return nil }
    for usesTaps in [true, false] {
      guard let written = try? Transcriber.scenario(of: route, in: app, usingTaps: usesTaps),
        var witness = shrinkAsScenario(written, toward: goal)
      else { continue }
      witness.header.title = finding.witness.message
      witness.header.hazard = Scenario.Word(finding.problem.kind.name)
      witness.importsEquatable =
        witness.usesMacro && source.imports.contains { $0.contains("Equatable") }
      // The text is what is saved, so the expectations come from the text.
      return try? Scenario(source: witness.source).expectingModel(
        under: [profile], claims: Finding.claims)
    }
    return nil
  }

  private func shrinkAsApp(_ route: Route, toward goal: WitnessGoal) -> Scenario? {
    func flaws(of candidate: Scenario) -> Int? {
      guard let app = try? replacing(candidate.declarations), let outcome = app.replay(route),
        goal.isMet(by: outcome.shown)
      else { return nil }
      return app.program.flaws
    }
    let replacingTerms: ScenarioShrinker.Pass = { scenario in
      let footprint = Footprint()
      guard
        let outcome = try? self.replacing(scenario.declarations).replay(route, footprint: footprint)
      else { return [] }
      return Edits.replaceTerms(in: scenario, by: footprint, of: outcome.run.interpreter)
    }
    guard let slice = slice(for: route), let count = flaws(of: slice) else { return nil }
    let passes: [ScenarioShrinker.Pass] = [
      Edits.emptyBodies, Edits.dropStatements, Edits.mergeExtensions, Edits.hoistTypes,
      Edits.dropModifiers,
      Edits.dropUnmentionedMembers, Edits.liftBlocks, Edits.dropMembers, Edits.dropTraits,
      Edits.modelForeignParts, replacingTerms,
      Edits.drawPlainly, Edits.inlineNames, Edits.simplifyExpressions,
    ]
    return ScenarioShrinker.reduce(
      slice, flaws: count, by: passes, budget: Self.shrinkingBudget, judge: flaws)
  }

  private func shrinkAsScenario(_ scenario: Scenario, toward goal: WitnessGoal) -> Scenario? {
    // Anything that loads as a scenario is better than anything that does not.
    let refused = 1_000
    func flaws(of candidate: Scenario) -> Int? {
      guard let program = (try? Program(candidate)) ?? (try? Program(candidate, asApp: true)),
        let simulation = try? Simulation(program, profile: profile, after: program.steps),
        let outcome = try? Detector(program).examine(simulation), goal.isMet(by: outcome)
      else { return nil }
      return program.isApp ? refused + program.flaws : program.warnings.count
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

extension Program {
  /// How far an app's source is from being a scenario.
  fileprivate var flaws: Int {
    let opaque = types.filter(\.isWritten).flatMap(\.fields).count { $0.type.holdsOpaque }
    return concessions + 10 * (holes.count + opaque)
  }
}

extension ValueType {
  fileprivate var holdsOpaque: Bool { isOpaque || parts.contains(where: \.holdsOpaque) }
}

extension AppStep {
  fileprivate var withoutCompanions: AppStep {
    change.map { AppStep(action: .write($0, with: []), site: site) } ?? self
  }
}
