import DiffModel
import Foundation
import Generators

// What `scan` must do with any program. Each case's program is printed, and read back as an app.
extension Invariant {
  /// Every invariant that `run`, `replay` and `list` know.
  package static let all: [Invariant] = ofModel + ofScanner

  package static let ofScanner: [Invariant] = [
    .scanIgnoresSpelling, .soundSourceGetsNoError, .appReadsLikeAScenario, .scanSurvivesMissingCode,
    .offeredFixesCure, .errorsReplay, .scanFindsWhatTapsFind, .costsReplay,
    .symptomsFollowTheVerdicts, .findingsFollowTheirSteps, .remediesFollowTheirTrials,
  ]

  static let scanIgnoresSpelling: Invariant = costly(
    "scan-ignores-spelling",
    claim:
      "Comments, layout, names, the order of declarations and the split into files change no finding.",
    aim: Aim(with: [.partialEquality, .branches]), period: 20_000
  ) { exam in
    let scenario = exam.program.scenario
    guard let plain = try? TrialScan(of: scenario, for: exam).outline() else { return }
    for disguise in Disguise.all(of: scenario) {
      let seen = try? TrialScan(disguise.files, for: exam).outline(calling: disguise.originalName)
      let change = Set(plain).symmetricDifference(seen ?? []).sorted().first
      exam.expect(change == nil, "with \(disguise.title), only one scan has \(change ?? "")")
    }
  }

  static let soundSourceGetsNoError: Invariant = costly(
    "sound-source-gets-no-error",
    claim:
      "A scan of a sound source finds nothing stale, and no error at all unless it copies an input.",
    aim: Aim(without: [
      .partialEquality, .untracked, .doubles, .presentations, .constantRanges, .storage,
    ]),
    period: 5_000
  ) { exam in
    guard exam.program.hasSoundSource,
      let scan = try? TrialScan(of: exam.program.scenario, for: exam)
    else { return }
    let isTheoremAll = !exam.program.mayCopyInputs
    let error = scan.findings.first { $0.isError && (isTheoremAll || $0.problem.isStaleness) }
    exam.expect(error == nil, "the source is sound, and yet \(error?.message ?? "")")
  }

  static let appReadsLikeAScenario: Invariant = costly(
    "app-reads-like-a-scenario",
    claim: "A scenario that is read as an app, and given the same steps, has the same trace.",
    aim: Aim(with: .modifiers), period: 500, ignoresSteps: false
  ) { exam in
    // An app builds few rows in any container, and may have stored any default or object on an earlier day.
    var scenario = exam.program.scenario
    scenario.header.viewport = Limits.liveViews
    guard !exam.program.readsWhatIsStored, let expected = exam.frames(of: scenario, as: .scenario),
      let source = try? AppSource([scenario.asOneFile], conditions: BuildConditions())
    else { return }
    scenario.declarations = source.declarationsByWeight
    // An app that sets an `@Entry` anywhere is taken to set it above each reader, so none makes a default.
    let makers = (try? Program(scenario, dialect: .app))?.keysMadeByEachReader
    guard makers == nil || makers == exam.program.keysMadeByEachReader else { return }
    let frames = exam.frames(of: scenario, as: .app) ?? []
    for (step, frame) in expected.enumerated() {
      // From there on it has left out something that the scenario does, or excused a body that fails.
      if frame.isCutShort || frames.dropFirst(step).first?.isCutShort == true { return }
      exam.expect(
        frames.dropFirst(step).first?.frame == frame.frame, afterStep: step,
        "as an app it has another trace")
    }
  }

  static let scanSurvivesMissingCode: Invariant = costly(
    "scan-survives-missing-code",
    claim:
      "With some declarations taken away, nothing traps, and each view that has a body still runs.",
    period: 5_000
  ) { exam in
    let scenario = exam.program.scenario
    guard let scan = try? TrialScan(of: scenario.withPartsMissing, for: exam) else {
      return exam.expect(false, "with some declarations taken away, the app cannot be read")
    }
    for finding in scan.findings { _ = scan.app.remedy(for: finding) }
    for (view, result) in scan.views {
      exam.expect(result.status != .skipped, "\(view.name) is skipped: \(result.reason ?? "")")
    }
  }

  static let offeredFixesCure: Invariant = costly(
    "offered-fixes-cure",
    claim:
      "With a fix or advice taken, the finding's steps no longer show it, and no steps that went well now go stale.",
    aim: Aim(with: [.partialEquality, .observableObjects, .untracked]), period: 10_000
  ) { exam in
    guard let scan = try? TrialScan(of: exam.program.scenario, for: exam) else { return }
    let prover = exam.fault?.trustsProposals == true ? TrustingProver(scan.app) : Prover(scan.app)
    for finding in scan.findings {
      let remedy = prover.remedy(for: finding)
      guard let proposal = remedy.cure?.proposal,
        let fixed = try? TrialScan(scan.app.with(proposal.declarations))
      else { continue }
      let (before, after) = (scan.app.replay(finding.route), fixed.app.replay(finding.route))
      let isLessStale = after?.staleCount ?? .max < before?.staleCount ?? 0
      exam.expect(
        after?.shows(finding.problem) == false && (isLessStale || !finding.problem.isStaleness),
        "to \(proposal.summary) does not cure that \(finding.message)")
      for new in fixed.findings.flatMap(\.parts) where new.problem.isStaleness {
        // Where the screen had gone wrong on the way, a cure may uncover a second cause.
        let wentWell = (0...new.route.steps.count).allSatisfy { count in
          var start = new.route
          start.steps.removeLast(start.steps.count - count)
          return scan.app.replay(start)?.staleCount == 0
        }
        exam.expect(!wentWell, "to \(proposal.summary) means that \(new.message)")
      }
    }
  }
}

extension Catalog {
  package static func invariant(_ name: String) throws -> Invariant {
    try invariant(name, among: Invariant.all)
  }
}

extension Examination {
  /// Nil if a step fails.
  fileprivate func frames(of scenario: Scenario, as dialect: Dialect) -> [(
    frame: String, isCutShort: Bool
  )]? {
    var frames: [(frame: String, isCutShort: Bool)] = []
    let played: Void? = try? Simulation.play(
      Program(scenario, dialect: dialect), profile: profile, fault: fault
    ) {
      // A scenario's globals are made earlier than an app's, and so draw other UUIDs.
      let frame = "\(try $1.frame())".replacingOccurrences(
        of: "[0-9A-F-]{36}", with: "", options: .regularExpression)
      let hasFailed = try $1.expectedScreen().allViews.contains { $0.failure != nil }
      frames.append((frame, hasFailed || $1.outside.droppedSinks > 0))
    }
    return played.map { frames }
  }
}

extension Program {
  /// Whether state could be made from an input, or an effect could loop. The theorem covers neither.
  fileprivate var mayCopyInputs: Bool {
    types.contains { view in
      view.isWritten && view.ownsState
        && (view.role == .representable || !view.initializers.isEmpty
          || view.stateFields.contains { !view.fields[$0].isPrivatelySet })
    } || hasCode { if case .view(.effect) = $0 { true } else { false } }
  }

  var keysMadeByEachReader: Set<String> {
    Set(environmentKeys.filter(\.isMadeByEachReader).map(\.name))
  }

  var readsWhatIsStored: Bool {
    types.contains { $0.fields.contains(where: \.isFetched) }
      || hasCode { if case .storedDefault = $0 { true } else { false } }
  }

  func hasCode(where matches: (Code) -> Bool) -> Bool {
    var isFound = false
    for function in functions { function.code.forEachPart { isFound = isFound || matches($0) } }
    return isFound
  }
}
