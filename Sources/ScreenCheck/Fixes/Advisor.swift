import DiffModel
import Generators

/// A change to the program that has been tried on the model.
package struct Fix {
  /// The cost of a finding's last step.
  package struct Cost: Equatable {
    package let runs: Int
    package let comparisons: Int
  }

  package let summary: String
  package let scenario: Scenario
  package let before: Cost
  package let after: Cost
}

/// Tries proposals in turn, until one cures a finding and makes nothing else go wrong.
final class Advisor {
  private let original: Detector
  private lazy var vetting: Vetting = Vetting(original.index)
  private let options: Review.Options
  private let budget: Int
  private let seeds: [[Step]]
  private let searches: [Explorer]
  /// By the source of a changed program; empty if it does no harm.
  private var harms: [String: String] = [:]
  private(set) var work: Int = 0

  /// - Parameters:
  ///   - budget: For the search of each changed program.
  ///   - searches: Those of the original.
  init(
    _ original: Detector, options: Review.Options, budget: Int, seeds: [[Step]],
    searches: [Explorer]
  ) {
    self.original = original
    self.options = options
    self.budget = budget
    self.seeds = seeds
    self.searches = searches
  }

  func advise(on finding: inout Finding) {
    guard let before = original.outcome(of: finding.steps, under: finding.profiles[0]) else {
      return
    }
    let paths = ([finding] + finding.companions).map(\.problem.path).uniqued
    for proposal in Proposal.all(
      for: finding.problem, at: paths, in: before, of: original)
    {
      guard let (proposal, changed, after) = cure(finding, by: proposal, from: before, depth: 0),
        finding.companions.allSatisfy({ isGone($0, in: changed) })
      else { continue }
      let changes = searches.flatMap { $0.inputChanges[finding.problem.view] ?? [] }.map(\.steps)
      let harm = harm(
        of: changed, budget: finding.problem.isStaleness ? budget / 4 : budget,
        // A fix for staleness only adds runs, so it needs less of a search.
        seeds: seeds + [finding.steps] + (finding.problem.isStaleness ? [] : changes))
      guard harm.isEmpty else {
        finding.rejected.append((proposal.summary, harm))
        continue
      }
      let effects = vetting.changes(
        from: original.program.scenario.declarations, to: proposal.scenario.declarations)
      if let obstacle = proposal.obstacle ?? vetting.obstacle(to: effects) {
        finding.advice = finding.advice ?? "\(proposal.summary), but \(obstacle)"
        continue
      }
      finding.advice = nil
      finding.fix = Fix(
        summary: proposal.summary, scenario: proposal.scenario, before: cost(before),
        after: cost(after))
      return
    }
  }

  private func isGone(_ finding: Finding, in changed: Detector) -> Bool {
    finding.profiles.allSatisfy {
      changed.outcome(of: finding.steps, under: $0)?.shows(finding.problem) != true
    }
  }

  private func cost(_ outcome: Detector.Outcome) -> Fix.Cost {
    Fix.Cost(
      runs: outcome.simulation.update.runs.count, comparisons: outcome.simulation.update.compared)
  }

  /// The proposal, and any more that it takes, if the finding's steps then go well.
  private func cure(
    _ finding: Finding, by proposal: Proposal, from before: Detector.Outcome, depth: Int
  )
    -> (Proposal, Detector, Detector.Outcome)?
  {
    let problem = finding.problem
    guard let changed = try? Detector(proposal.scenario),
      changed.program.keepsHoles(of: original.program),
      let after = changed.outcome(of: finding.steps, under: finding.profiles[0]),
      isGone(finding, in: changed)
    else { return nil }
    if isBetter(after, than: before, for: problem) { return (proposal, changed, after) }
    // One `==` or missing subscription can stand in front of another.
    guard problem.isStaleness, depth < 3,
      let next = after.symptoms.first(where: { $0.problem.isStaleness && !before.shows($0.problem) }
      )
    else { return nil }
    return Proposal.all(
      for: next.problem, at: [next.problem.path], in: after, of: changed
    ).lazy.compactMap { more in
      self.cure(
        finding,
        by: Proposal(
          "\(proposal.summary), and \(more.summary)", more.scenario,
          obstacle: proposal.obstacle ?? more.obstacle),
        from: before, depth: depth + 1)
    }.first
  }

  private func isBetter(
    _ after: Detector.Outcome, than before: Detector.Outcome, for problem: Problem
  ) -> Bool {
    func complexity(_ outcome: Detector.Outcome) -> Int {
      let program = outcome.simulation.program
      return program.type(named: problem.view).map(program.bodyComplexity) ?? 0
    }
    let (old, new) = (cost(before), cost(after))
    switch problem.kind {
    case _ where problem.isStaleness: return after.staleCount < before.staleCount
    case .complexBody: return complexity(after) < complexity(before)
    case .hazard(.monolithicBody): return new.comparisons < old.comparisons
    case _ where problem.isOne(of: .costlyBody): return after.staleCount <= before.staleCount
    case .hazard where !problem.isWaste:
      return after.staleCount <= before.staleCount
        && !after.symptoms.contains {
          $0.problem.kind == problem.kind && !before.shows($0.problem)
        }
    default: return new.runs < old.runs
    }
  }

  /// Searches the changed program for steps that go worse than they do in the original.
  private func harm(of changed: Detector, budget: Int, seeds: [[Step]]) -> String {
    let source = changed.program.scenario.source
    if let known = harms[source] { return known }
    let harm =
      options.profiles.lazy.compactMap {
        self.harm(of: changed, under: $0, budget: budget, seeds: seeds)
      }.first
      ?? ""
    harms[source] = harm
    return harm
  }

  private func harm(of changed: Detector, under profile: Profile, budget: Int, seeds: [[Step]])
    -> String?
  {
    guard
      let explorer = try? Explorer(
        changed, profile: profile, options: options, budget: budget, seeds: seeds)
    else { return "the first render would fail" }
    work += explorer.work
    for problem in explorer.problems {
      guard let steps = explorer.witnesses[problem]?.steps else { continue }
      let misplacesState =
        problem.kind == .hazard(.stateOnWrongRow)
        || (problem.kind == .hazard(.duplicateIDs) && steps.isEmpty)
      guard problem.isStaleness || misplacesState,
        let after = changed.outcome(of: steps, under: profile)
      else { continue }
      let before = original.outcome(of: steps, under: profile)
      if problem.isStaleness, after.staleCount > before?.staleCount ?? 0 {
        return "\(problem.view) would go stale"
      }
      if misplacesState, before?.shows(problem) != true { return "rows would be mixed up" }
    }
    return nil
  }
}
