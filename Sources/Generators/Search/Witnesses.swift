import DiffModel

extension Hazard {
  /// The smallest scenario that still shows this hazard, with what happens as its expectations.
  ///
  /// - Parameter asLesson: Whether to stop short of a witness that no longer teaches it.
  package func witness(shrinking scenario: Scenario, under profile: Profile, asLesson: Bool = false)
    throws -> Scenario
  {
    var staysLesson = false
    var witness = ScenarioShrinker.shrink(scenario.withoutExpectations) { program in
      let trial = Trial(program, hazardProfile: profile)
      guard trial.hazards.contains(self), trial.completes(under: profile) else { return false }
      let isLesson = asLesson && isTaught(by: program, under: profile)
      defer { staysLesson = staysLesson || isLesson }
      return isLesson || !staysLesson
    }
    (witness.header.title, witness.header.hazard) = (lesson, Scenario.Word(rawValue))
    return try witness.expectingModel(
      under: [profile], claims: ["evaluated", "screen", "stale", "reset", "commits"])
  }
}

extension ProfileSwitch {
  /// The smallest scenario found that tells two profiles apart by this switch, with both outcomes
  /// as its expectations. Nil if none turns up within `limit` cases.
  package func experiment(
    between first: Profile, and second: Profile, seed: UInt64, limit: Int = 10_000
  ) throws -> Scenario? {
    // Only what someone with a Mac could see: runs and the screen. Commits are all that `any-view` changes.
    let claims = self == .anyView ? ["evaluated", "commits"] : ["evaluated", "screen"]
    func outcome(_ program: Program, _ profile: Profile) -> [[String]]? {
      var frames: [[String]] = []
      let observe = { (_: Int, simulation: Simulation) in
        let runs = simulation.update.runs.map { "\($0.type)" }.sorted()
        frames.append(
          self == .anyView
            ? ["\(simulation.update.commits.count)"] : runs + simulation.screen.strings)
      }
      return (try? Simulation.play(program, profile: profile, observe: observe)).map { frames }
    }
    // Flipping it on either side will do: on one it may be masked, as `closures` is in `eager`.
    func isTelling(_ program: Program) -> Bool {
      guard let a = outcome(program, first), let b = outcome(program, second), a != b else {
        return false
      }
      return outcome(program, flip(first, toward: second)) == b
        || outcome(program, flip(second, toward: first)) == a
    }
    let stream = CaseStream(seed: seed)
    var found: [Scenario] = []
    for number in 0..<limit where found.count < 4 {
      let program = try stream.program(number)
      if !program.scenario.usesMacro, isTelling(program) {
        found.append(ScenarioShrinker.shrink(program.scenario, while: isTelling))
      }
    }
    guard var smallest = found.min(by: { $0.source.utf8.count < $1.source.utf8.count }) else {
      return nil
    }
    smallest.header.title =
      "\(rawValue): \(setting(in: first)) (\(first)) or \(setting(in: second)) (\(second))"
    return try smallest.expectingModel(under: [first, second], claims: claims)
  }
}
