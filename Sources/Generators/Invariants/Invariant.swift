import DiffModel

/// A claim about every scenario that meets its premise.
///
///     let invariant = Invariant(name: "new-views-run", claim: "A new view's body runs.") { exam in
///       exam.forEachView { view, update in
///         guard view.isNew, update.isLawful else { return }
///         exam.expectRun(of: view, in: update, since: "it is new")
///       }
///     }
///     try invariant.check()
public struct Invariant: Sendable, CustomStringConvertible {
  /// What reports and saved files call it.
  public let name: String
  /// The claim in one sentence.
  public let claim: String
  /// The profiles that it is claimed for.
  public var profiles: [Profile]
  /// What to switch on and off in the generator so that the premise is often met.
  public var aim: Aim
  /// A campaign checks it on one case in this many, and on those that are aimed at it.
  package private(set) var period: Int = 1
  /// Whether it is about the program alone, so that other steps make no other case.
  private(set) var ignoresSteps: Bool = false
  /// How much of a run it looks at.
  var depth: Transcript.Depth = .oracle
  private(set) var examine: @Sendable (Examination) -> Void

  /// - Parameter examine: Calls `expect` wherever the premise is met, and nowhere else.
  public init(
    name: String, claim: String, profiles: [Profile] = Profile.named, aim: Aim = Aim(),
    examine: @escaping @Sendable (Examination) -> Void
  ) {
    self.name = name
    self.claim = claim
    self.profiles = profiles
    self.aim = aim
    self.examine = examine
  }

  /// One that costs too much to check on every case.
  init(
    name: String, claim: String, profiles: [Profile] = Profile.named, aim: Aim = Aim(), period: Int,
    depth: Transcript.Depth = .oracle, examine: @escaping @Sendable (Examination) -> Void
  ) {
    self.init(name: name, claim: claim, profiles: profiles, aim: aim, examine: examine)
    self.period = period
    self.depth = depth
  }

  /// Its name.
  public var description: String { name }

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

  /// Those that need only the model. `ScreenCheck` adds the scanner's, to make `all`.
  package static let ofModel: [Invariant] =
    original + [
      .effectsRunOncePerCause,
      .keptUpStateIsNeverLeftBehind, .modifierIsACheckpoint, .representableUpdatesLikeABody,
      .constantRangeKeepsItsRows, .presentationSeesUnreadStateLate, .soundSourceIsNeverStale,
      .comparisonsFollowTheRules, .equalValuesAreDropped, .passedClosureIsEqual,
      .commitsAreTheScreenDiff,
      .stalenessIsReported, .blameIsFair, .resetsAreReported, .wastedRunsAreReported,
      .bodiesFollowTheSource,
      .writesFollowTheSource, .forEachIsACheckpoint, .effectsRunInOrder,
      .transactionsEndWhereWritten,
      .handTrackingEqualsTheMacro, .dynamicPropertyEqualsItsState, .pipelinesFollowTheirSources,
      .fetchesFollowTheStore, .hazardsAreReported, .leftBehindStateIsReported,
      .representablesDrawTheirSource, .rebirthStartsAfresh,
    ]

  /// Those that each hold one decision to the rules, in the order in which an update makes them.
  static let aboutDecisions: [Invariant] = [
    .writesFollowTheSource, .identityOwnsState, .comparisonsFollowTheRules, .equalValuesAreDropped,
    .everyRunHasACause, .forEachIsACheckpoint, .bodiesFollowTheSource,
  ]
}

extension Invariant {
  /// One that takes as long to check as thousands of others. No case is aimed at it among those.
  package static func costly(
    _ name: String, claim: String, aim: Aim = Aim(), period: Int, ignoresSteps: Bool = true,
    examine: @escaping @Sendable (Examination) -> Void
  ) -> Invariant {
    var invariant = Invariant(
      name: name, claim: claim, aim: aim, period: period, depth: .engine,
      examine: examine)
    invariant.ignoresSteps = ignoresSteps
    return invariant
  }

  /// The same invariant, with something done before each check of it.
  package func preceded(by prepare: @escaping @Sendable () -> Void) -> Invariant {
    var copy = self
    copy.examine = { [examine] exam in
      prepare()
      examine(exam)
    }
    return copy
  }
}

extension [Profile] {
  /// For claims about skipping, which `eager` mostly does not do.
  static let allButEager: [Profile] = Profile.named.filter { $0 != .eager }
}

/// What checking one invariant on one case comes to.
package enum Outcome: Equatable, Sendable {
  case doesNotApply
  case holds
  /// `frame` is the step, or 0 for the first render.
  case violated(frame: Int, detail: String)

  package var isViolated: Bool { if case .violated = self { true } else { false } }
}
