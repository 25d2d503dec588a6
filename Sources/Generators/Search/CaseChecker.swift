import DiffModel

/// Makes the cases of a stream, and checks each under the one profile that it is made for.
package final class CaseChecker {
  /// One case, and what came of it. The next case may give its program other steps.
  package struct Result {
    package let trial: Trial
    package let profile: Profile
    /// For each of the stream's invariants. One that was not due on this case does not apply.
    package let outcomes: [Outcome]
    /// Nil if they were not looked for.
    package let hazards: Set<Hazard>?

    /// The most views that were live at once.
    package var liveViews: Int {
      trial.transcript(under: profile).frames.lazy.map { $0.views.count }.max() ?? 0
    }
    package var rules: Set<Rule> { Rule.exercised(in: trial.transcript(under: profile)) }
  }

  /// Ends the making of a case, with what there is of it.
  private struct Stop: Error {
    let scenario: Scenario
  }

  /// Hazards never fail a run, so they are looked for in only one case in this many.
  private static let hazardPeriod: Int = 32

  package let stream: CaseStream
  private let fault: Fault?
  private let seeksHazards: Bool
  private let samples: Bool
  private var latest: (seed: UInt64, draft: ScenarioGenerator.Draft)?

  /// - Parameter seeksHazards: Whether to look for hazards in every case that has the first profile.
  package init(_ stream: CaseStream, fault: Fault? = nil, seeksHazards: Bool = false) {
    self.stream = stream
    self.fault = fault
    self.seeksHazards = seeksHazards
    // Someone who asks for only costly invariants wants them checked every time.
    samples = stream.invariants.contains { $0.period == 1 }
  }

  /// Call it on a deep stack.
  ///
  /// - Throws: ``Refusal``, unless an invariant is violated.
  package func check(_ number: Int) throws -> Result {
    let recipe = stream.recipe(number)
    let (profile, invariants) = (recipe.profile, stream.invariants)
    let isDue = invariants.indices.map { index in
      let invariant = invariants[index]
      guard invariant.profiles.contains(profile) else { return false }
      guard samples else {
        return !invariant.ignoresSteps || number % CaseStream.casesPerProgram == 0
      }
      // The frequent ones fall on the same cases, and share what is recorded for them. The rest are
      // spread out, or one case would take as long as a hang.
      let phase = invariant.period <= 32 ? 0 : index
      return index == recipe.aim || (Int(recipe.seed >> 16) + phase) % invariant.period == 0
    }
    let findsHazards =
      profile == stream.profiles[0]
      && (seeksHazards || Int(recipe.seed >> 16) % Self.hazardPeriod == 0)
    let depth: Transcript.Depth =
      findsHazards
      ? .hazards
      : invariants.indices.reduce(.oracle) { isDue[$1] ? max($0, invariants[$1].depth) : $0 }
    let run = try recipe.generator.run(
      try draft(for: recipe), Choices(seed: recipe.seed), under: profile, fault: fault, depth: depth
    )
    let trial = Trial(
      run.program, fault: fault, hazardProfile: findsHazards ? profile : nil, depth: depth,
      made: [run])
    let examination = Examination(trial, trial.transcript(under: profile))
    var outcomes = invariants.indices.map {
      isDue[$0] ? examination.outcome(of: invariants[$0]) : .doesNotApply
    }
    // A step that was chosen on a broken engine may name a view that only that engine shows.
    // Such a case could not be kept as a test.
    if fault != nil, outcomes.contains(where: \.isViolated),
      !Trial(run.program).completes(under: profile)
    {
      outcomes = outcomes.map { _ in .doesNotApply }
    }
    if let reason = trial.omissions.first, !outcomes.contains(where: \.isViolated) {
      throw Refusal(run.program.scenario, reason: reason)
    }
    return Result(
      trial: trial, profile: profile, outcomes: outcomes,
      hazards: findsHazards ? trial.hazards : nil)
  }

  private func draft(for recipe: CaseStream.Recipe) throws -> ScenarioGenerator.Draft {
    if let latest, latest.seed == recipe.programSeed { return latest.draft }
    let draft = try recipe.generator.draft(Choices(seed: recipe.programSeed))
    latest = (recipe.programSeed, draft)
    return draft
  }

  package func profile(of number: Int) -> Profile { stream.recipe(number).profile }

  /// A case's scenario. Making one runs it, so one that crashes can be had only up to that point.
  ///
  /// - Parameter stage: How many renders and steps may be run, if not all.
  package func scenario(_ number: Int, upTo stage: Int = .max) -> (
    scenario: Scenario, isWhole: Bool
  )? {
    let recipe = stream.recipe(number)
    var stages = 0
    var found: (scenario: Scenario, isWhole: Bool)
    do {
      let run = try recipe.generator.run(
        try draft(for: recipe), Choices(seed: recipe.seed), under: recipe.profile, fault: fault,
        depth: .hazards
      ) {
        guard stages < stage else { throw Stop(scenario: $0) }
        stages += 1
      }
      found = (run.program.scenario, true)
    } catch {
      guard let scenario = (error as? Stop)?.scenario ?? (error as? Refusal)?.scenario else {
        return nil
      }
      found = (scenario, error is Refusal)
    }
    found.scenario.header.profiles = recipe.profile == .equatableFirst ? [] : [recipe.profile]
    return found
  }
}
