import DiffModel

/// Keeps what one run tells a search: the replies that it got and the comparisons that failed. It
/// also stands for the world, in that it gives the replies that an event has changed, and for
/// whatever a search supposes.
final class Recorder: Onlooker {
  struct Reply {
    let question: Revision.Question
    let term: Term
    let value: Value
    let type: ValueType
  }

  /// A comparison that has only ever gone one way in this run.
  struct Miss {
    let site: SourcePosition
    let lhs: Value
    let symbol: Operator
    let rhs: Value
    let holds: Bool
  }

  /// One way that a comparison or a gate has gone.
  struct Outcome: Hashable {
    let site: SourcePosition
    let holds: Bool
  }

  /// A sort or a search makes thousands of comparisons at one place, and a few say enough.
  private static let most: (misses: Int, missesAtOnePlace: Int, replies: Int, gates: Int) = (
    96, 6, 24, 96
  )

  /// Those of the latest step.
  private(set) var replies: [Reply] = []
  private var comparisons: [Miss] = []
  /// Whether the latest step called `dismiss`.
  private(set) var hasDismissed: Bool = false
  /// The last answer to each question.
  private(set) var answers: [Revision.Question: Reply] = [:]
  var revised: [Revision.Question: Value] = [:]
  var supposedGates: [SourcePosition: Bool] = [:]
  var supposedStore: (address: Address, site: SourcePosition, value: Value)?
  /// The app's own functions that the latest step ran.
  private(set) var calls: Set<FunctionIndex> = []
  /// Where the latest step last stored to each property.
  private(set) var storeSites: [Address: SourcePosition] = [:]
  private var latestGates: [Outcome] = []
  private var gates: Set<Outcome> = []
  private var outcomes: Set<Outcome> = []
  private let start: [Revision]
  private let reach: Reach?

  /// - Parameter start: The replies that differ from the very first render.
  init(start: [Revision], reach: Reach?) {
    self.start = start
    self.reach = reach
  }

  func beginStep() {
    replies = []
    comparisons = []
    hasDismissed = false
    calls = []
    storeSites = [:]
    latestGates = []
  }

  /// The gates of the latest step that have only ever gone one way in this run, the latest first.
  var oneWayGates: [Outcome] {
    latestGates.reversed().filter { !gates.contains(Outcome(site: $0.site, holds: !$0.holds)) }
  }

  /// Those of the latest step.
  var misses: [Miss] {
    comparisons.filter { !outcomes.contains(Outcome(site: $0.site, holds: !$0.holds)) }
  }

  // MARK: Onlooker

  func reply(
    _ usual: Value, to term: Term, as type: ValueType, isLive: Bool, in interpreter: Interpreter
  )
    throws -> Value
  {
    let question = Revision.Question(
      site: term.origin.position, key: term.key, type: interpreter.program.name(of: type))
    let editor = ValueEditor(interpreter: interpreter)
    let value =
      revised[question]
      ?? start.filter { $0.question == question }.reduce(usual) {
        (try? editor.apply($1.edit, to: $0, of: type, named: term.name).whole) ?? $0
      }
    // `name.capitalized` follows from `name`, and cannot change by itself.
    guard isLive, !replies.contains(where: { $0.term === term.base?.asTerm }) else { return value }
    let reply = Reply(question: question, term: term, value: value, type: type)
    answers[question] = reply
    if replies.count < Self.most.replies, !replies.contains(where: { $0.question == question }) {
      replies.append(reply)
    }
    return value
  }

  func lets(_ passes: Bool, passGateAt site: SourcePosition) -> Bool {
    let outcome = Outcome(site: site, holds: supposedGates[site] ?? passes)
    gates.insert(outcome)
    if latestGates.count < Self.most.gates, !latestGates.contains(outcome) {
      latestGates.append(outcome)
    }
    return outcome.holds
  }

  func stored(_ usual: Value, in address: Address, at site: SourcePosition) -> Value {
    storeSites[address] = site
    guard let supposedStore, supposedStore.address == address, supposedStore.site == site else {
      return usual
    }
    return supposedStore.value
  }

  func noteComparison(
    _ lhs: Value, _ symbol: Operator, _ rhs: Value, holds: Bool, at origin: Origin
  ) {
    guard Variation(giving: lhs) != nil || Variation(giving: rhs) != nil else { return }
    outcomes.insert(Outcome(site: origin.position, holds: holds))
    guard comparisons.count < Self.most.misses,
      comparisons.count(where: { $0.site == origin.position }) < Self.most.missesAtOnePlace
    else { return }
    comparisons.append(
      Miss(site: origin.position, lhs: lhs, symbol: symbol, rhs: rhs, holds: holds))
  }

  func noteCall(of function: FunctionIndex, _ info: FunctionInfo) {
    if info.origin.isWritten { calls.insert(function) }
    if info.kind == .closure {
      if info.isAction { reach?.noteAction(at: info.origin.position) }
    } else if info.origin.file < 0, info.owner?.standard == .dismissAction,
      info.name == "callAsFunction"
    {
      hasDismissed = true
    }
  }

  func noteBranch(_ arm: Int, at origin: Origin) { reach?.noteBranch(arm, at: origin.position) }
}
