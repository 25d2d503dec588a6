import DiffModel

/// Checks invariants on one run.
package final class Examination {
  let trial: Trial
  let transcript: Transcript
  private var outcome: Outcome = .doesNotApply

  init(_ trial: Trial, _ transcript: Transcript) {
    self.trial = trial
    self.transcript = transcript
  }

  package var program: Program { trial.program }
  package var profile: Profile { transcript.profile }
  package var fault: Fault? { trial.fault }

  /// The updates after the first.
  var updates: ArraySlice<Transcript.Frame> { transcript.frames.dropFirst() }

  func outcome(of invariant: Invariant) -> Outcome {
    outcome = .doesNotApply
    invariant.check(self)
    return outcome
  }

  /// Records that the premise is met here, and whether the claim holds. The first violation stays.
  func expect(_ holds: Bool, in frame: Transcript.Frame, _ detail: @autoclosure () -> String) {
    expect(holds, afterStep: frame.step, detail())
  }

  package func expect(_ holds: Bool, afterStep step: Int = 0, _ detail: @autoclosure () -> String) {
    if case .violated = outcome { return }
    outcome = holds ? .holds : .violated(frame: step, detail: detail())
  }

  /// For a claim that holds trivially here, so that only a violation counts.
  func refute(unless holds: Bool, in frame: Transcript.Frame, _ detail: @autoclosure () -> String) {
    if !holds { expect(false, in: frame, detail()) }
  }

  /// Gives up on the invariant, and forgets what was found of it.
  func decline(_ reason: String) {
    outcome = .doesNotApply
    trial.omissions.append(reason)
  }

  func forEachView(_ body: (ViewFacts, Transcript.Frame) -> Void) {
    for frame in updates {
      for view in frame.views { body(view, frame) }
    }
  }

  func expectRun(of view: ViewFacts, in frame: Transcript.Frame, since reason: StaticString) {
    expect(view.didRun, in: frame, "\(view.type.name) did not run, though \(reason)")
  }

  func expectSkip(of view: ViewFacts, in frame: Transcript.Frame, since reason: StaticString) {
    expect(!view.didRun, in: frame, "\(view.type.name) ran, though \(reason)")
  }
}
