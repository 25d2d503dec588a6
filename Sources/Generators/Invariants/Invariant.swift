import DiffModel

/// A claim about every scenario that meets its premise.
package struct Invariant: Sendable {
  package let name: String
  package let claim: String
  package var profiles: [Profile] = Profile.all
  /// What to switch on and off in the generator so that the premise is often met.
  package let aim: Aim
  /// Calls ``Examination/expect(_:in:_:)`` wherever the premise is met, and nowhere else.
  let check: @Sendable (Examination) -> Void

  /// Those of the first release, in its order. The names of state files are made from this list.
  package static let original: [Invariant] = [
    .lawfulNeverStale, .violatingEqualityHidesStructure, .violatingEqualityHidesContent,
    .stalenessHeals,
    .excludingUndrawnIsFree, .referenceModelIsolates, .observableRefinesPublished, .equatableFirst,
    .structsCompareRecursively, .referencesCompareByIdentity, .stateCapturingClosureInvalidates,
    .plainClosureIsStable, .oneUnstablePropertySpoilsTheView, .onlyViewsAreCheckpoints,
    .ownSourcesPassEquality,
    .writesCoalesce, .identityOwnsState, .identicalOutputCommitsNothing, .everyRunHasACause,
    .macroKeepsViewsFresh, .printingRoundTrips,
  ]

  package static let all: [Invariant] =
    original + [
      .effectsRunOncePerCause,
      .keptUpStateIsNeverLeftBehind, .modifierIsACheckpoint, .representableUpdatesLikeABody,
      .constantRangeKeepsItsRows, .presentationSeesUnreadStateLate,
    ]
}

extension [Profile] {
  /// For claims about skipping, which `eager` mostly does not do.
  static let allButEager: [Profile] = Profile.all.filter { $0 != .eager }
}

package enum Outcome: Equatable, Sendable {
  case doesNotApply
  case holds
  /// `frame` is the step, or 0 for the first render.
  case violated(frame: Int, detail: String)

  package var isViolated: Bool { if case .violated = self { true } else { false } }
}

/// One invariant being checked on one scenario under one profile.
final class Examination {
  let trial: Trial
  let profile: Profile
  private(set) var outcome: Outcome = .doesNotApply

  init(_ trial: Trial, profile: Profile) {
    self.trial = trial
    self.profile = profile
  }

  var transcript: Transcript { trial.transcript(under: profile) }
  var program: Program { trial.program }

  /// The updates after the first, with their places in the transcript.
  var steps: [(number: Int, frame: Transcript.Frame)] {
    Array(zip(1..., transcript.frames.dropFirst()))
  }

  /// Records that the premise is met here, and whether the claim holds. The first violation stays.
  func expect(_ holds: Bool, in frame: Int, _ detail: @autoclosure () -> String) {
    if !outcome.isViolated {
      outcome =
        holds
        ? .holds
        : .violated(frame: frame == 0 ? 0 : transcript.frames[frame].step, detail: detail())
    }
  }

  func forEachView(_ body: (ViewFacts, _ step: Int) -> Void) {
    for (number, frame) in transcript.frames.enumerated().dropFirst() {
      for view in frame.views { body(view, number) }
    }
  }

  func expectRun(of view: ViewFacts, in step: Int, since reason: String) {
    expect(view.didRun, in: step, "\(view.type.name) did not run, though \(reason)")
  }

  func expectSkip(of view: ViewFacts, in step: Int, since reason: String) {
    expect(!view.didRun, in: step, "\(view.type.name) ran, though \(reason)")
  }
}
