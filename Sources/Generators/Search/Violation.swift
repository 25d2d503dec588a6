import DiffModel

/// A scenario on which an invariant does not hold.
package struct Violation: Sendable {
  package let scenario: Scenario
  package let invariant: Invariant
  package let profile: Profile
  package let fault: Fault?
  package let frame: Int
  package let detail: String

  /// Nil unless the invariant is violated under one of `profiles`; then under the first.
  package init?(of invariant: Invariant, in trial: Trial, profiles: [Profile] = Profile.named) {
    for profile in profiles {
      guard case .violated(let frame, let detail) = trial.outcome(of: invariant, under: profile)
      else { continue }
      scenario = trial.program.scenario
      self.invariant = invariant
      self.profile = profile
      fault = trial.fault
      self.frame = frame
      self.detail = detail
      return
    }
    return nil
  }

  /// A premise may ask for a step even where it is the first render that is wrong.
  private var stepsNeeded: Int { max(frame, 1) }

  /// The smallest scenario that violates the same invariant under the same profile.
  ///
  /// Its steps must all run, and on the reference engine too, so that it can be kept as a test.
  package func shrunk() -> Violation {
    var start = scenario.withoutExpectations
    start.steps = Array(start.steps.prefix(stepsNeeded))
    var smallest = self
    _ = ScenarioShrinker.shrink(start) { program in
      let trial = Trial(program, fault: fault)
      guard let violation = Violation(of: invariant, in: trial, profiles: [profile]),
        trial.completes(under: profile),
        fault == nil || violation.isTheFaultsDoing(in: program)
      else { return false }
      smallest = violation
      return true
    }
    return smallest
  }

  private func isTheFaultsDoing(in program: Program) -> Bool {
    let reference = Trial(program)
    return reference.completes(under: profile)
      && !reference.outcome(of: invariant, under: profile).isViolated
  }

  /// The decision that went wrong, where the invariant has seen only what came of it.
  ///
  /// A stale screen, say, may be the fault of a comparison in another view.
  private var cause: String? {
    let decisions = Invariant.aboutDecisions
    guard Invariant.ofModel.contains(where: { $0.name == invariant.name }),
      !decisions.contains(where: { $0.name == invariant.name }),
      let trial = try? Trial(Program(scenario), fault: fault)
    else { return nil }
    let earlier = decisions.compactMap { Violation(of: $0, in: trial, profiles: [profile]) }
    return earlier.filter { $0.frame <= frame }.min { $0.frame < $1.frame }?.detail
  }

  /// The scenario as a corpus file, which `replay` checks in the same way.
  package func saved(seed: String?) -> Scenario {
    var saved = scenario.withoutExpectations
    saved.steps = Array(saved.steps.prefix(stepsNeeded))
    let title = cause.map { "\($0); so \(detail)" } ?? detail
    saved.header.title = title.prefix(1).uppercased() + title.dropFirst()
    saved.header.invariant = Scenario.Word(invariant.name)
    saved.header.fault = fault.map { Scenario.Word($0.name) }
    saved.header.profiles = profile == .equatableFirst ? [] : [profile]
    saved.header.seed = seed
    saved.header.hazard = nil
    // A scenario that still loops runs only under that name.
    if scenario.namesUpdateLoop, (try? Trial(Program(saved)).completes(under: profile)) != true {
      saved.header.hazard = scenario.header.hazard
    }
    return saved
  }
}
