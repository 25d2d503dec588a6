import DiffModel
import Generators

// The pipeline's middle stages, held to replays of a case's own steps.
extension Invariant {
  static let findingsFollowTheirSteps: Invariant = costly(
    "findings-follow-their-steps",
    claim:
      "A finding has few steps, which show it under just the profiles that it names; merging keeps one for each cause.",
    aim: Aim(without: .updateLoops), period: 2_000, ignoresSteps: false
  ) { exam in
    guard let (screen, steps) = exam.asChecked(),
      let aftermath = screen.replay(ScreenRoute(steps: steps), under: exam.profile)
    else { return }
    let problems = aftermath.symptoms.filter(\.rivals.isEmpty).map(\.problem).uniqued
    var findings: [Finding<ScreenRoute>] = []
    for problem in problems.prefix(4) {
      var lead = Lead(problem: problem, route: ScreenRoute(steps: steps), profile: exam.profile)
      let shortest = exam.fault?.keepsEveryStep == true ? lead.route : screen.fewestSteps(for: lead)
      let audit = FindingAudit(screen: screen, lead: lead)
      lead.route = shortest ?? lead.route
      guard shortest != nil, let finding = screen.finding(for: lead) else {
        return exam.expect(
          false, afterStep: steps.count, "\(problem.kind.name) shows, and is no finding")
      }
      let flaw = audit.flaw(inRoute: lead.route) ?? audit.flaw(in: finding)
      exam.expect(flaw == nil, afterStep: steps.count, "\(problem.kind.name) \(flaw ?? "")")
      findings.append(finding)
    }
    if let flaw = FindingAudit.flaw(inMerging: findings) {
      exam.expect(false, afterStep: steps.count, flaw)
    }
  }
}

/// Each of its answers is nil if all is well, and otherwise says what is wrong.
private struct FindingAudit {
  let screen: Screen
  /// With all the steps of the case.
  let lead: Lead<ScreenRoute>

  /// Nil if the steps cannot be taken.
  private func shows(after steps: [Step], under profile: Profile) -> Bool? {
    screen.replay(ScreenRoute(steps: steps), under: profile)?.symptoms.contains { symptom in
      symptom.problem.defect == lead.problem.defect
        && symptom.rivals.allSatisfy { $0.group == lead.problem.group }
    }
  }

  func flaw(inRoute route: ScreenRoute) -> String? {
    func shows(_ steps: some Sequence<Step>) -> Bool {
      self.shows(after: Array(steps), under: lead.profile) == true
    }
    let (steps, all) = (route.steps, lead.route.steps)
    if !shows(steps) { return "does not show after its steps" }
    if steps.count > 1, shows(all.suffix(1)) {
      return "has more steps than the last, which is enough"
    }
    guard let last = steps.last else { return nil }
    if ScreenRoute.simplifications(of: last).contains(where: { shows(steps.dropLast() + [$0]) }) {
      return "ends with a step that does more than it needs to"
    }
    // Once one step has gone or been made simpler, an earlier one may no longer be needed, and is not tried again.
    let cannotBeSimpler = all.allSatisfy { ScreenRoute.simplifications(of: $0).isEmpty }
    guard steps == all || cannotBeSimpler else { return nil }
    let lastTried = steps.indices.dropLast().suffix(steps.count == all.count ? .max : 1)
    let hasNeedless = lastTried.contains { shows(steps[..<$0] + steps[($0 + 1)...]) }
    return hasNeedless ? "has a step that it does not need" : nil
  }

  func flaw(in finding: Finding<ScreenRoute>) -> String? {
    let steps = finding.route.steps
    let others = screen.profiles.filter {
      $0 != lead.profile && shows(after: steps, under: $0) == true
    }
    if finding.profiles != ([lead.profile] + others).map(\.name) {
      return "names other profiles than it shows under"
    }
    let dependsOnCompiler = shows(after: steps, under: lead.profile.onTheOtherCompiler) == false
    if dependsOnCompiler != (finding.caveat != nil) { return "is wrong about the compiler" }
    // A scenario declares all that it uses, so there is nothing to assume but how rows are skipped.
    let mayAssume = lead.problem.rule.family == .leftBehind || lead.profile.rows == .apart
    if !finding.assumptions.isEmpty, !mayAssume { return "rests on an assumption, and needs none" }
    if finding.isError != (finding.assumptions.isEmpty && lead.problem.rule.severity == .error) {
      return "has the wrong severity"
    }
    return finding.waste.runs <= finding.waste.runsInAll ? nil : "counts more runs than there are"
  }

  static func flaw(inMerging findings: [Finding<ScreenRoute>]) -> String? {
    let merged = Finding.merging(findings)
    let groups = Dictionary(grouping: findings, by: \.problem.group)
    guard merged.count == groups.count else { return "there is not one finding for each cause" }
    for finding in merged {
      let group = groups[finding.problem.group] ?? []
      guard Set(finding.views) == Set(group.map(\.problem.view)),
        Set(finding.profiles) == Set(group.flatMap(\.profiles)),
        finding.parts.count == Set(group.map(\.problem.path)).count
      else { return "a merged finding has lost a view, a profile or a property" }
      if group.contains(where: { $0.assumptions.count < finding.assumptions.count }) {
        return "a merged finding rests on more than one of its parts does"
      }
      if group.count == 1, finding.message != group[0].message {
        return "a finding that stands alone is worded again"
      }
    }
    let ranks = merged.map { $0.isError ? 0 : $0.problem.isWaste ? 2 : 1 }
    return ranks == ranks.sorted() ? nil : "errors do not come first, and waste last"
  }
}
