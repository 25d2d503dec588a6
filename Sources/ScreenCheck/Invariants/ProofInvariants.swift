import DiffModel
import Generators

// A generated program is an app whose faults can be known. These two hold a scan's verdicts against
// runs of it as a scenario: it may claim no more than they show, and no less.
extension Invariant {
  private static let aimAtStaleness: Aim = Aim(with: [
    .partialEquality, .observableObjects, .untracked,
  ])

  static let errorsReplay: Invariant = costly(
    "errors-replay",
    claim: "The events of each error, written as a scenario, leave its screen out of date.",
    aim: aimAtStaleness, period: 5_000
  ) { exam in
    guard let scan = try? TrialScan(of: exam.program.scenario, for: exam) else { return }
    for finding in scan.findings.flatMap(\.parts)
    where finding.isError && finding.problem.isOutOfDate {
      // A scenario starts with nothing stored, and cannot say what an app stored on an earlier day.
      // Nor can it say what the closures of a made-up parent give.
      guard let run = try? scan.app.run(finding.route),
        run.simulation.outside.isFreshInstall || run.interpreter.defaults.cellsByKey.isEmpty,
        !run.parent.view.isGivenFunctionWithResult
      else { continue }
      // What is made up before the first event is only where the root starts from.
      let start = finding.route.steps.dropLast().prefix(while: \.isMadeUp)
      let events = finding.route.steps.dropFirst(start.count).filter { !$0.isMadeUp }
      guard
        let written = try? Transcriber.scenario(
          of: finding.route.with(start + events), in: scan.app, usingTaps: true),
        let program = try? Program(written),
        let simulation = try? Simulation(program, profile: exam.profile, after: program.steps),
        let aftermath = try? Detector(program).examine(simulation)
      else { continue }
      exam.expect(
        aftermath.symptoms.contains(where: \.problem.isOutOfDate),
        "its events leave the screen right, and yet \(finding.message)")
    }
  }

  static let scanFindsWhatTapsFind: Invariant = costly(
    "scan-finds-what-taps-find",
    claim: "If any two taps leave a screen stale, a scan of its source reports something stale.",
    aim: aimAtStaleness, period: 5_000
  ) { exam in
    let scenario = exam.program.scenario
    // In an app, a button of an alert closes it. In a scenario it does only what it says.
    guard !scenario.source.contains(".alert("),
      let screen = try? Screen(scenario, options: Review.Options(), givenSteps: []),
      let taps = screen.tapsThatGoStale(after: [], atMost: 2, under: exam.profile),
      let scan = try? TrialScan([scenario.asOneFileWithItsRoot], for: exam)
    else { return }
    exam.expect(
      scan.findings.contains(where: \.problem.isStaleness),
      "nothing stale is reported, and yet it is so after \(taps.map { Printer.print($0.action) }.joined(separator: ", "))"
    )
  }
}

extension Screen {
  /// Tries every series of taps, and gives the first that shows a hazard of staleness.
  fileprivate func tapsThatGoStale(after steps: [Step], atMost count: Int, under profile: Profile)
    -> [Step]?
  {
    guard let aftermath = replay(ScreenRoute(steps: steps), under: profile, assumingUse: false)
    else { return nil }
    guard aftermath.staleCount == 0 else {
      let isExplained = aftermath.symptoms.contains {
        $0.problem.isStaleness && $0.problem.kind != .stale
      }
      // Of two sheets that are open at once only one is seen, and a scan rightly ignores the other.
      let stage = Stage(aftermath.simulation.screen, in: program, closed: [])
      let layers = Set(stage.spots.compactMap(\.layer?.view.identity))
      return isExplained && !steps.isEmpty && layers.count < 2 ? steps : nil
    }
    // The series grow as the square of this.
    let taps = aftermath.simulation.screen.taps
    guard steps.count < count, taps.count <= 16 else { return nil }
    for tap in taps {
      if let found = tapsThatGoStale(after: steps + [Step(tap.step)], atMost: count, under: profile)
      {
        return found
      }
    }
    return nil
  }
}

extension TypeInfo {
  fileprivate var isGivenFunctionWithResult: Bool {
    fields.contains {
      if case .function(_, let result) = $0.type { result != .void } else { false }
    }
  }
}

extension Scenario {
  /// A root that is given arguments needs a view to give them.
  var asOneFileWithItsRoot: SourceFile {
    guard let root = header.root else { return asOneFile }
    var whole = self
    let main = TypeDeclaration(
      .structure, freeName("Main"), conformances: ["View"], members: [.body([root.statement])])
    whole.declarations.append(.type(main))
    return whole.asOneFile
  }
}
