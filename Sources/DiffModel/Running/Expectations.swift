/// An expectation that a run did not meet.
package struct UnmetExpectation {
  package let expectation: Expectation
  package let actual: Claim
  package let profile: Profile
  /// 0 for the first render.
  package let frame: Int
  /// What the engine did that bears on the claim.
  package let notes: [String]
}

extension Scenario {
  /// The expectations of one frame that apply under a profile. One that names the profile replaces
  /// the plain ones of its kind.
  package func expectations(inFrame frame: Int, under profile: Profile) -> [Expectation] {
    let all = frame == 0 ? expectations : steps[frame - 1].expectations
    let replaced = Set(all.filter { $0.profiles.contains(profile) }.map(\.claim.keyword))
    return all.filter { expectation in
      expectation.profiles.isEmpty
        ? profiles.contains(profile) && !replaced.contains(expectation.claim.keyword)
        : expectation.profiles.contains(profile)
    }
  }

  /// The scenario with what the model gives under `profiles` as its expectations: plain where they
  /// agree, and by name where they do not.
  ///
  /// - Parameter keywords: The kinds of claim to make.
  package func expectingModel(under profiles: [Profile], claims keywords: [String]? = nil) throws
    -> Scenario
  {
    var result = withoutExpectations
    result.header.profiles = profiles == [.equatableFirst] ? [] : profiles
    let program = try Program(result)
    let counts = viewNames.map { Claim.Count(view: $0, runs: 0) }
    let kinds: [Claim] = [
      .evaluated(counts), .screen([]), .stale([]), .reset([]), .commits(0), .compared(0),
    ]
    .filter { keywords?.contains($0.keyword) ?? true }
    var observed: [[[Claim]]] = Array(repeating: [], count: steps.count + 1)
    for profile in profiles {
      try Simulation.play(program, profile: profile) { frame, simulation in
        observed[frame].append(try kinds.map(simulation.observe))
      }
    }
    for (frame, byProfile) in observed.enumerated() {
      var expectations: [Expectation] = []
      for kind in kinds.indices {
        let first = expectations.count
        for (profile, claims) in zip(profiles, byProfile) {
          if let same = expectations[first...].firstIndex(where: { $0.claim == claims[kind] }) {
            expectations[same].profiles.append(profile)
          } else {
            expectations.append(Expectation(claims[kind], profiles: [profile]))
          }
        }
        if expectations.count == first + 1 { expectations[first].profiles = [] }
      }
      if frame == 0 {
        // Nothing can be stale, reset or compared yet.
        result.expectations = expectations.filter {
          ["evaluated", "screen", "commits"].contains($0.claim.keyword)
        }
      } else {
        result.steps[frame - 1].expectations = expectations
      }
    }
    return result
  }
}

extension Program {
  /// Takes the steps under one profile and returns the expectations that were not met.
  package func checkExpectations(under profile: Profile, fault: Fault? = nil) throws
    -> [UnmetExpectation]
  {
    var unmet: [UnmetExpectation] = []
    try Simulation.play(self, profile: profile, fault: fault) { frame, simulation in
      for expectation in scenario.expectations(inFrame: frame, under: profile) {
        let actual = try simulation.observe(expectation.claim)
        guard actual != expectation.claim else { continue }
        let notes = try simulation.notes(on: expectation.claim, actual: actual)
        unmet.append(
          UnmetExpectation(
            expectation: expectation, actual: actual, profile: profile, frame: frame, notes: notes))
      }
    }
    return unmet
  }
}

extension Simulation {
  /// The true claim of the same kind, and about the same views, for the latest step.
  package func observe(_ claim: Claim) throws -> Claim {
    switch claim {
    case .evaluated(let counts):
      var runs: [String: Int] = [:]
      for visit in update.visits where visit.didRun {
        runs[program.types[visit.type].name, default: 0] += 1
      }
      return .evaluated(counts.map { Claim.Count(view: $0.view, runs: runs[$0.view] ?? 0) })
    case .screen: return .screen(screen.strings)
    case .stale: return .stale(try staleViews())
    case .reset: return .reset(resetViews())
    case .commits: return .commits(update.commits.count)
    case .compared: return .compared(update.compared)
    }
  }

  fileprivate func notes(on claim: Claim, actual: Claim) throws -> [String] {
    var notes: [String] = []
    if case .evaluated(let expected) = claim, case .evaluated(let counted) = actual {
      let wrong = Set(zip(expected, counted).filter { $0 != $1 }.map(\.0.view))
      notes = update.visits.filter { wrong.contains(program.types[$0.type].name) }.map {
        event(for: $0).description
      }
    } else if claim.keyword == "stale" || claim.keyword == "screen" {
      notes = try staleness().prefix(20).map(describe)
    }
    return Array(notes.uniqued.prefix(5))
  }

  package func describe(_ staleness: Staleness) -> String {
    let cause = CauseFinder(in: interpreter).causes(of: staleness)[0].clause(in: interpreter)
    return
      "\(staleness.blamed.name) has stale \(staleness.mismatch.kind): \(cause)"
  }
}
