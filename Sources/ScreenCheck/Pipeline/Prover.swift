import DiffModel

/// What can be done about a finding.
package struct Remedy {
  /// A cure that, as far as the source shows, compiles and changes nothing else.
  package internal(set) var fix: Fix?
  /// Where there is no fix: a cure that may not, and why.
  var doubtful: (cure: Fix, obstacle: String)?
  /// The cures that would do harm, each with that harm.
  package internal(set) var rejected: [String] = []

  /// The fix, or else the cure that is only advice.
  var cure: Fix? { fix ?? doubtful?.cure }

  package var advice: String? { doubtful.map { "\($0.cure.summary), but \($0.obstacle)" } }
}

/// A change to the program that has been tried on the model.
package struct Fix {
  /// The cost of a finding's last step.
  package struct Cost {
    package let runs: Int
    package let comparisons: Int

    fileprivate init(_ aftermath: Aftermath) {
      runs = aftermath.simulation.bodyRuns().count
      comparisons = aftermath.simulation.update.compared
    }
  }

  let proposal: Proposal
  /// How many bodies the last step runs with it under some other rules. Nil if the steps cannot be taken.
  let runsUnder: (Profile) -> Int?
  package let before: Cost
  package let after: Cost

  package var summary: String { proposal.summary }
  package var declarations: [Declaration] { proposal.declarations }
}

/// Tries a rule's proposals in turn, until one cures a finding and makes nothing else go wrong.
class Prover<Source: StepSource> {
  typealias Subject = Finding<Source.Route>

  /// One finding, on the part of the source that its steps need.
  struct Bench {
    let finding: Subject
    let profile: Profile
    /// Nil if it takes the whole source.
    let indices: [Int]?
    let original: Source
    let before: Aftermath
  }

  /// A proposal that cures, and the part of the source with it.
  private typealias Attempt = (proposal: Proposal, changed: Source, after: Aftermath)

  /// The most proposals that are joined into one fix.
  private static var longestChain: Int { 4 }

  private let source: Source
  private var whole: [Declaration] { source.detector.program.scenario.declarations }

  init(_ source: Source) {
    self.source = source
  }

  final func remedy(for finding: Subject) -> Remedy {
    remedy(for: finding, among: proposals(for: finding))
  }

  final func remedy(for finding: Subject, among proposals: [Proposal]) -> Remedy {
    var remedy = Remedy()
    guard !proposals.isEmpty, let bench = bench(for: finding) else { return remedy }
    for first in proposals {
      guard let (proposal, changed, after) = attempt(first, on: bench, length: 1) else { continue }
      let cure = Fix(
        proposal: proposal,
        runsUnder: { changed.replay(finding.route, under: $0).map { Fix.Cost($0).runs } },
        before: Fix.Cost(bench.before), after: Fix.Cost(after))
      let obstacle = obstacle(to: proposal)
      guard obstacle == nil || remedy.doubtful == nil else { continue }
      if let harm = harm(of: proposal, giving: changed, on: bench) {
        remedy.rejected.append("\(proposal.summary): \(harm)")
      } else if let obstacle {
        remedy.doubtful = (cure, obstacle)
      } else {
        remedy.fix = cure
        remedy.doubtful = nil
        break
      }
    }
    return remedy
  }

  private func profiles(of finding: Subject) -> [Profile] {
    finding.profiles.compactMap { name in source.profiles.first { $0.name == name } }
  }

  private func proposals(for finding: Subject) -> [Proposal] {
    let problem = finding.problem
    guard let aftermath = source.replay(finding.route, under: profiles(of: finding)[0]),
      let view = source.detector.program.type(named: problem.view)
    else { return [] }
    var symptom =
      aftermath.symptoms.first { $0.problem == problem }
      ?? Symptom(problem: problem, view: view, evidence: nil, simulation: aftermath.simulation)
    symptom.otherPaths = finding.companions.map(\.problem.path)
    var all: [Proposal] = []
    for proposal in problem.rule.fixes(symptom, source.detector.editor)
    where !([whole] + all.map(\.declarations)).contains(proposal.declarations) {
      all.append(proposal)
    }
    // One that suits any source goes first, so that every source is given the same.
    return all.filter { $0.obstacleInApp == nil } + all.filter { $0.obstacleInApp != nil }
  }

  private func bench(for finding: Subject) -> Bench? {
    let profile = profiles(of: finding)[0]
    let indices = source.declarations(neededBy: finding.parts.map(\.route))
    // The steps may rest on something that the view does not name, and then it takes the whole.
    if let indices, let part = source.replacing(indices.map { whole[$0] }),
      let before = part.replay(finding.route, under: profile), before.shows(finding.problem)
    {
      return Bench(
        finding: finding, profile: profile, indices: indices, original: part, before: before)
    }
    return source.replay(finding.route, under: profile).map {
      Bench(finding: finding, profile: profile, indices: nil, original: source, before: $0)
    }
  }

  // MARK: The cure

  /// The proposal, and any more that it takes, if the finding's steps then go well.
  private func attempt(_ proposal: Proposal, on bench: Bench, length: Int) -> Attempt? {
    let (finding, all) = (bench.finding, proposal.declarations)
    let part = bench.indices.map { $0.map { all[$0] } + all.dropFirst(whole.count) }
    guard let changed = source.replacing(part ?? all),
      let after = changed.replay(finding.route, under: bench.profile)
    else { return nil }
    if cures(changed, leaving: after, on: bench) { return (proposal, changed, after) }

    // One `==` can stand in front of another, or a missing `@Published` in front of a missing
    // `@StateObject`. The second shows only once the first is fixed, and the fix then takes both.
    func isUncovered(_ symptom: Symptom) -> Bool {
      symptom.problem.isStaleness && !bench.before.shows(symptom.problem)
    }
    guard finding.problem.isStaleness, length < Self.longestChain, !after.shows(finding.problem),
      after.symptoms.contains(where: isUncovered),
      let edited = part == nil ? changed : source.replacing(all),
      let next = edited.replay(finding.route, under: bench.profile)?.symptoms.first(
        where: isUncovered)
    else { return nil }
    for more in next.problem.rule.fixes(next, edited.detector.editor) where more.declarations != all
    {
      if let found = attempt(proposal.followed(by: more), on: bench, length: length + 1) {
        return found
      }
    }
    return nil
  }

  /// Whether the finding's own steps go better, and each of its parts is gone under every profile.
  func cures(_ changed: Source, leaving after: Aftermath, on bench: Bench) -> Bool {
    let holes = [after, bench.before].map(\.simulation.outside.holes.count)
    guard holes[0] <= holes[1], isBetter(after, than: bench.before, for: bench.finding.problem)
    else {
      return false
    }
    return bench.finding.parts.enumerated().allSatisfy { index, part in
      profiles(of: part).allSatisfy { profile in
        guard index > 0 || profile != bench.profile else { return !after.shows(part.problem) }
        // A step that can no longer be taken has shown nothing, unless it never could be here.
        return changed.replay(part.route, under: profile).map { !$0.shows(part.problem) }
          ?? (bench.original.replay(part.route, under: profile) == nil)
      }
    }
  }

  private func isBetter(_ after: Aftermath, than before: Aftermath, for problem: Problem) -> Bool {
    func complexity(_ program: Program) -> Int {
      program.type(named: problem.view).map(program.bodyComplexity) ?? 0
    }
    return switch problem.rule.cure {
    case .lessIsStale: after.staleCount < before.staleCount
    case .nothingIsWorse:
      after.staleCount <= before.staleCount
        && after.symptoms.allSatisfy { $0.problem.kind != problem.kind || before.shows($0.problem) }
    case .fewerRuns: Fix.Cost(after).runs < Fix.Cost(before).runs
    case .fewerComparisons: Fix.Cost(after).comparisons < Fix.Cost(before).comparisons
    case .simplerBody: complexity(after.simulation.program) < complexity(before.simulation.program)
    }
  }

  // MARK: What else it would do

  /// Searches the changed source for steps that go worse than they do in the original.
  private func harm(of proposal: Proposal, giving changed: Source, on bench: Bench) -> String? {
    guard let leads = source.search(changed, near: bench.finding, after: proposal) else {
      return "the changed program could not be searched"
    }
    for lead in leads {
      let rule = lead.problem.rule
      let mixesRows =
        rule.family == .mixedRows && (rule.madeUpSteps != .coincidental || lead.route.steps.isEmpty)
      guard lead.problem.isOutOfDate || mixesRows,
        let after = changed.replay(lead.route, under: lead.profile)
      else { continue }
      let before = bench.original.replay(lead.route, under: lead.profile)
      let isWorse =
        lead.problem.isStaleness
        ? after.staleCount > before?.staleCount ?? 0 : before?.shows(lead.problem) != true
      if isWorse {
        return mixesRows ? "rows would be mixed up" : "\(lead.problem.view) would go stale"
      }
    }
    return nil
  }

  private func obstacle(to proposal: Proposal) -> String? {
    let vetting = source.detector.vetting
    let edited = zip(whole, proposal.declarations).filter { $0 != $1 }
    let changes = vetting.changes(from: edited.map(\.0), to: edited.map(\.1))
    return proposal.obstacle ?? vetting.obstacle(to: changes)
      ?? source.obstacle(to: proposal, making: changes)
  }
}
