import DiffModel
import Generators
import ScreenCheck

extension Command {
  static let shrink: Command = Command(
    name: "shrink", operands: "FILE",
    summary: "Print the smallest scenario that fails, or shows its hazard, in the same way.",
    details: """
      It keeps the first of these that the file has: a crash or a hang, a violation of the invariant
      that it names, an unmet expectation, the hazard that it names, any violation, any hazard.
      """,
    options: [
      .fault, Option("bytes", nil, "FILE is a libFuzzer input, such as a crash file."), .json,
    ],
    example: "shrink --fault skip-last-field Corpus/rules/unused-members-count.swift"
  ) { arguments in
    guard arguments.operands.count == 1 else { throw UsageError("give one file to shrink") }
    let (path, fault) = (arguments.operands[0], try arguments.fault())
    let program =
      try arguments.has("bytes")
      ? .generated(from: Array(try Files.read(path))) : Files.program(at: path)
    guard
      let scenario = try Reduction(program, fault: fault, isGenerated: arguments.has("bytes"))
        .smallest()
    else {
      let hint =
        fault == nil
        ? program.scenario.header.fault.map { "; it was saved with --fault \($0.text)" } : nil
      throw UsageError(
        "'\(path)' does not fail or show a hazard, so there is nothing to keep\(hint ?? "")")
    }
    struct Report: Encodable {
      let source: String
      let views: Int
      let steps: Int
    }
    let report = Report(
      source: scenario.source, views: scenario.viewNames.count, steps: scenario.steps.count)
    if arguments.has("json") {
      try Console.print(json: report)
    } else {
      Console.print(report.source, terminator: "")
    }
    return .success
  }
}

/// Works out how a scenario fails, and shrinks it while it fails that way.
struct Reduction {
  private let program: Program
  private let fault: Fault?
  private let isGenerated: Bool

  private var scenario: Scenario { program.scenario }
  private var profiles: [Profile] { isGenerated ? Profile.named : scenario.namedProfiles }

  init(_ program: Program, fault: Fault?, isGenerated: Bool = false) {
    self.program = program
    self.fault = fault
    self.isGenerated = isGenerated
  }

  func smallest() throws -> Scenario? {
    if let crash = try breakdown() { return crash }
    // This also refuses a file that cannot be run, with its place.
    _ = try Replay(program, invariants: Invariant.all, fault: fault)
    let named = Invariant.all.filter { $0.name == scenario.header.invariant?.text }
    let hazard = scenario.header.hazard.flatMap { Hazard(rawValue: $0.text) }
    let isOfFault = fault != nil || scenario.header.fault != nil || isGenerated
    return try violation(of: named) ?? (fault == nil ? nil : violation(of: Invariant.all))
      ?? unmetExpectation()
      ?? witness(of: hazard.map { [$0] } ?? []) ?? violation(of: Invariant.all)
      ?? (isOfFault ? nil : witness(of: Hazard.allCases))
  }

  private func breakdown() throws -> Scenario? {
    guard
      isGenerated || fault?.stage == .canary
        || Breakdown.Kind(rawValue: scenario.header.invariant?.text ?? "") != nil
    else { return nil }
    let worker = WorkerHandle<CaseService>(Settings(fault: fault?.name), limits: CaseLimits())
    guard let breakdown = try worker.breakdown(on: scenario.source) else { return nil }
    var start = scenario.withoutExpectations
    start.header.title = breakdown.detail
    start.header.invariant = Scenario.Word(breakdown.kind.rawValue)
    start.header.fault = fault.map { Scenario.Word($0.name) }
    return try worker.shrinkBreakdown(start)
  }

  private func violation(of invariants: [Invariant]) -> Scenario? {
    let trial = Trial(program, fault: fault)
    return invariants.lazy.compactMap { Violation(of: $0, in: trial, profiles: profiles) }.first?
      .shrunk().saved(seed: scenario.header.seed)
  }

  private func witness(of hazards: [Hazard]) throws -> Scenario? {
    for profile in profiles where !hazards.isEmpty {
      let seen = Trial(program, hazardProfile: profile).hazards
      if let hazard = hazards.first(where: seen.contains) {
        return try hazard.witness(shrinking: scenario, under: profile)
      }
    }
    return nil
  }

  /// Keeps one expectation, and what the model gives in its place.
  private func unmetExpectation() -> Scenario? {
    guard
      let unmet = profiles.lazy.compactMap({
        try? program.checkExpectations(under: $0, fault: fault).first
      }).first
    else { return nil }
    var claim = unmet.expectation.claim
    if case .evaluated(let expected) = claim, case .evaluated(let actual) = unmet.actual {
      claim = .evaluated(Array(zip(expected, actual).filter { $0 != $1 }.map(\.0).prefix(1)))
    }
    var start = scenario.withoutExpectations
    start.steps = Array(start.steps.prefix(unmet.frame))
    start.header.profiles = unmet.profile == .equatableFirst ? [] : [unmet.profile]
    (start.header.invariant, start.header.hazard) = (nil, nil)
    if unmet.frame == 0 {
      start.expectations = [Expectation(claim)]
    } else {
      start.steps[unmet.frame - 1].expectations = [Expectation(claim)]
    }
    func actual(_ program: Program, _ fault: Fault?) -> [Claim]? {
      try? program.checkExpectations(under: unmet.profile, fault: fault).map(\.actual)
    }
    guard let first = try? Program(start) else { return nil }
    let (wanted, byReference) = (actual(first, fault), actual(first, nil))
    return ScenarioShrinker.shrink(start) {
      actual($0, fault) == wanted && (fault == nil || actual($0, nil) == byReference)
    }
  }
}
