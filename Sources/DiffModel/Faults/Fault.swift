/// A broken engine that the invariants must catch.
public struct Fault: Sendable, CustomStringConvertible {
  package enum Stage: String, Sendable {
    case trigger, identity, comparison, body, commit, effect, evaluation, verdict, printer, scanner
    /// Not a mistake in the rules: it tests that a campaign survives a crash, a hang or a refusal.
    case canary
  }

  /// As `fuzz-runner list` gives it.
  public let name: String
  package let stage: Stage
  /// What it gets wrong.
  public let summary: String
  let makeGates: @Sendable (Profile) -> Gates
  /// Prints a scenario, for the invariant that it reads back.
  package var print: @Sendable (Scenario) -> String = { $0.source }
  /// Gives the step that the engine and the oracle both take in place of the one that is written.
  package var misread: (@Sendable (Step) -> Step)?
  /// The kind of staleness that goes unreported.
  package var overlooked: Mismatch.Kind?
  /// The hazard that goes unreported.
  package var overlookedHazard: Hazard?
  var helpers: Interpreter.Helpers = Interpreter.Helpers()
  /// Whether a fix is offered without a look at what it does.
  package var trustsProposals: Bool = false
  /// Whether a lead is reported as if it had been proved.
  package var trustsLeads: Bool = false
  /// Whether a finding keeps the steps that it does not need.
  package var keepsEveryStep: Bool = false
  /// Called before a scenario is checked. If it throws, the scenario counts as refused.
  package var prepare: @Sendable (Scenario) throws -> Void = { _ in }

  init(_ name: String, _ stage: Stage, _ gates: Gates.Type = Gates.self, _ summary: String) {
    self.name = name
    self.stage = stage
    self.summary = summary
    makeGates = { gates.init(profile: $0) }
  }

  init(_ name: String, _ comparator: Comparator<ScenarioPair>.Type, _ summary: String) {
    self.name = name
    stage = .comparison
    self.summary = summary
    makeGates = { Gates(profile: $0, comparator: comparator) }
  }

  /// An engine that has one switch as the default profile has it, whichever profile it is given.
  init(_ name: String, _ stage: Stage, misreading rule: ProfileSwitch, _ summary: String) {
    self.name = name
    self.stage = stage
    self.summary = summary
    makeGates = { Gates(profile: rule.flip($0, toward: .equatableFirst)) }
  }

  /// Its name.
  public var description: String { name }

  /// Every fault but the canaries.
  public static let planted: [Fault] =
    triggerFaults + identityFaults + comparisonFaults + bodyFaults + commitFaults + effectFaults
    + frameworkFaults + evaluationFaults + verdictFaults + printerFaults + scannerFaults

  package static let all: [Fault] = planted + canaries
}
