import DiffModel
import Generators

// The pipeline's last stage, given the proposals of a finding's rule and some that are wrong on purpose.
extension Invariant {
  static let remediesFollowTheirTrials: Invariant = costly(
    "remedies-follow-their-trials",
    claim:
      "A proposal is offered just when it cures its finding and does no harm, and a fix comes before advice.",
    aim: Aim(with: .partialEquality, without: .updateLoops), period: 5_000, ignoresSteps: false
  ) { exam in
    guard let (screen, steps) = exam.asChecked(under: [exam.profile]) else { return }
    screen.budgetForFixes = 8
    let prover = exam.fault?.trustsProposals == true ? TrustingProver(screen) : Prover(screen)
    var seen: Set<Problem> = []
    for count in 0...steps.count {
      let route = ScreenRoute(steps: Array(steps.prefix(count)))
      guard let before = screen.replay(route, under: exam.profile) else { return }
      for symptom in before.symptoms
      where seen.count < 3 && seen.insert(symptom.problem.group).inserted {
        var finding = Finding(symptom, in: before, after: route)
        finding.profiles = [exam.profile.name]
        let audit = RemedyAudit(screen: screen, prover: prover, finding: finding, before: before)
        let proposals = symptom.problem.rule.fixes(symptom, screen.detector.editor)
        guard !proposals.isEmpty else { continue }
        let flaw = audit.flaw(inTrialsOf: proposals) ?? audit.flaw(inChoiceAmong: proposals)
        exam.expect(
          flaw == nil, afterStep: count, "for \(symptom.problem.kind.name), \(flaw ?? "")")
      }
    }
  }
}

/// The fault `trust-any-fix`.
final class TrustingProver<Source: StepSource>: Prover<Source> {
  override func cures(_ changed: Source, leaving after: Aftermath, on bench: Bench) -> Bool { true }
}

/// Each of its answers is nil if all is well, and otherwise says what is wrong.
private struct RemedyAudit {
  let screen: Screen
  let prover: Prover<Screen>
  let finding: Finding<ScreenRoute>
  let before: Aftermath

  private var whole: [Declaration] { screen.program.scenario.declarations }

  func flaw(inTrialsOf proposals: [Proposal]) -> String? {
    let idle = Proposal(summary: "change nothing", declarations: whole)
    let decoys = [idle] + blinding(idle).prefix(2) + blinding(proposals[0]).suffix(1)
    return (proposals.prefix(3) + decoys).lazy.compactMap(flaw(inTrialOf:)).first
  }

  /// The proposal, with one view or another made always equal too. That can save runs, and mostly does harm.
  private func blinding(_ proposal: Proposal) -> [Proposal] {
    proposal.declarations.indices.compactMap { index in
      guard var view = proposal.declarations[index].type, view.isView,
        !view.conformances.contains("Equatable")
      else { return nil }
      view.conformances.append("Equatable")
      view.members.append(.function(.equality(of: view.name, .bool(true))))
      var declarations = proposal.declarations
      declarations[index] = .type(view)
      return Proposal(
        summary: "\(proposal.summary), and blind \(view.name)", declarations: declarations)
    }
  }

  private func flaw(inTrialOf proposal: Proposal) -> String? {
    let remedy = prover.remedy(for: finding, among: [proposal])
    let isTakenForCure = remedy.cure != nil || !remedy.rejected.isEmpty
    guard cures(proposal.declarations) else {
      if let cure = remedy.cure, !cures(cure.declarations) {
        return "to \(cure.summary) is offered, and is no cure"
      }
      return isTakenForCure || !needsOneMore(proposal)
        ? nil : "to \(proposal.summary) is not followed up"
    }
    guard isTakenForCure else { return "to \(proposal.summary) is a cure, and is passed over" }
    return doesHarm(proposal) == (remedy.cure == nil)
      ? nil : "the harm of this is misjudged: \(proposal.summary)"
  }

  func flaw(inChoiceAmong proposals: [Proposal]) -> String? {
    let changes = proposals.filter { $0.declarations != whole }
    let inOrder =
      changes.filter { $0.obstacleInApp == nil } + changes.filter { $0.obstacleInApp != nil }
    let remedy = prover.remedy(for: finding)
    guard remedy.cure?.summary == prover.remedy(for: finding, among: inOrder).cure?.summary else {
      return "a cure that suits any source does not come first"
    }
    guard let cure = remedy.cure?.proposal else { return nil }
    let doubtful = ["first", "second"].map {
      Proposal(summary: $0, declarations: cure.declarations, obstacle: "it is in doubt")
    }
    let advised = prover.remedy(for: finding, among: doubtful)
    if advised.fix != nil || advised.cure?.summary != "first" {
      return "the first advice is not the one that is given"
    }
    let chosen = prover.remedy(for: finding, among: doubtful + [cure])
    let isRight = remedy.fix == nil || (chosen.fix?.summary == cure.summary && chosen.advice == nil)
    return isRight ? nil : "advice stands in the way of a fix"
  }

  private func replay(with declarations: [Declaration]) -> (changed: Screen, after: Aftermath)? {
    guard let changed = screen.replacing(declarations) else { return nil }
    return changed.replay(finding.route, under: screen.profiles[0]).map { (changed, $0) }
  }

  private func cures(_ declarations: [Declaration]) -> Bool {
    guard let after = replay(with: declarations)?.after, !after.shows(finding.problem) else {
      return false
    }
    let (old, new) = (before.simulation, after.simulation)
    switch finding.problem.rule.cure {
    case .lessIsStale: return after.staleCount < before.staleCount
    case .fewerRuns: return new.bodyRuns().count < old.bodyRuns().count
    case .fewerComparisons: return new.update.compared < old.update.compared
    case .simplerBody: return false
    case .nothingIsWorse:
      let alike = after.symptoms.map(\.problem).filter { $0.kind == finding.problem.kind }
      return after.staleCount <= before.staleCount && alike.allSatisfy { before.shows($0) }
    }
  }

  /// Whether it only uncovers a second cause of staleness, whose own fix completes the cure.
  private func needsOneMore(_ proposal: Proposal) -> Bool {
    guard finding.problem.isStaleness, let (changed, after) = replay(with: proposal.declarations),
      !after.shows(finding.problem),
      let next = after.symptoms.first(where: { $0.problem.isStaleness && !before.shows($0.problem) }
      )
    else { return false }
    return next.problem.rule.fixes(next, changed.detector.editor).contains {
      cures($0.declarations)
    }
  }

  private func doesHarm(_ proposal: Proposal) -> Bool {
    guard let changed = screen.replacing(proposal.declarations),
      let leads = screen.search(changed, near: finding, after: proposal)
    else { return true }
    return leads.contains { lead in
      guard let now = changed.replay(lead.route, under: lead.profile) else { return false }
      let then = screen.replay(lead.route, under: lead.profile)
      if lead.problem.isStaleness { return now.staleCount > then?.staleCount ?? 0 }
      // Ids that only a made-up write has made the same are no fault of the fix.
      let isChance = lead.problem.rule.madeUpSteps == .coincidental && !lead.route.steps.isEmpty
      return [.leftBehind, .mixedRows].contains(lead.problem.rule.family) && !isChance
        && then?.shows(lead.problem) != true
    }
  }
}
