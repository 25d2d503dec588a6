import DiffModel

/// One run of one scenario under one profile, as an ``Invariant`` looks at it.
public final class Examination {
  let trial: Trial
  let transcript: Transcript
  private var outcome: Outcome = .doesNotApply

  init(_ trial: Trial, _ transcript: Transcript) {
    self.trial = trial
    self.transcript = transcript
  }

  package var program: Program { trial.program }
  /// The scenario that is run.
  public var scenario: Scenario { program.scenario }
  /// The profile that it is run under.
  public var profile: Profile { transcript.profile }
  package var fault: Fault? { trial.fault }

  /// The first render, and then each step.
  public var steps: [StepFacts] { transcript.steps }

  /// The updates after the first.
  public var updates: ArraySlice<UpdateFacts> { transcript.frames.dropFirst() }

  func outcome(of invariant: Invariant) -> Outcome {
    outcome = .doesNotApply
    invariant.examine(self)
    return outcome
  }

  /// Records that the premise is met here, and whether the claim holds. The first violation stays.
  ///
  /// - Parameter detail: What is wrong if it does not.
  public func expect(_ holds: Bool, in update: UpdateFacts, _ detail: @autoclosure () -> String) {
    expect(holds, afterStep: update.step, detail())
  }

  /// The same, for a claim about a whole step. Step 0 is the first render.
  public func expect(_ holds: Bool, afterStep step: Int = 0, _ detail: @autoclosure () -> String) {
    if case .violated = outcome { return }
    outcome = holds ? .holds : .violated(frame: step, detail: detail())
  }

  /// For a claim that holds trivially here, so that only a violation counts.
  func refute(unless holds: Bool, in frame: UpdateFacts, _ detail: @autoclosure () -> String) {
    if !holds { expect(false, in: frame, detail()) }
  }

  /// Gives up on the invariant, and forgets what was found of it.
  ///
  /// - Parameter reason: Why, if the check should have been possible.
  func decline(_ reason: String?) {
    outcome = .doesNotApply
    if let reason { trial.omissions.append(reason) }
  }

  /// Goes through the views of each update after the first, parents first.
  public func forEachView(_ body: (ViewFacts, UpdateFacts) -> Void) {
    for update in updates {
      for view in update.views { body(view, update) }
    }
  }

  /// Expects that a view's body ran.
  public func expectRun(of view: ViewFacts, in update: UpdateFacts, since reason: String) {
    expect(view.didRun, in: update, "\(view.title) did not run, though \(reason)")
  }

  /// Expects that it did not.
  public func expectSkip(of view: ViewFacts, in update: UpdateFacts, since reason: String) {
    expect(!view.didRun, in: update, "\(view.title) ran, though \(reason)")
  }
}
