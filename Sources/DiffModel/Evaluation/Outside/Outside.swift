/// All that the source does not declare: other modules' code, and the world beyond the program.
///
/// The interpreter makes a ``Term`` for a call that it cannot follow, and comes here for whatever
/// it then needs to know. This class is the outside of a scenario. A scenario stands alone, so
/// beyond a value for a term it is refused everything. ``AppOutside`` overrides the refusals.
package class Outside {
  /// What chooses the answers, and who is told of them.
  package struct Settings {
    /// With the seed, it chooses every generated value. In world 0 every optional is present.
    package var world: UInt64 = 0
    package var seed: UInt64 = 1
    /// Whether an unknown function is taken to use all of a struct or an object that it is given,
    /// and a hole all that it mentions.
    package var assumesUse: Bool = true
    /// Whether each guess goes the other way, to show whether it decides anything.
    package var reversesGuesses: Bool = false
    /// Whether an app's lists are as long as on a screen. It takes only a few rows to show what goes
    /// stale, and all of them to show what an event costs.
    package var hasWholeLists: Bool = false
    package var onlooker: (any Onlooker)?
    package var footprint: Footprint?
    package var costlyCalls: CostlyCalls?
  }

  /// A hole that was reached, and the view whose body or action reached it.
  package struct HoleMet {
    package let reason: String
    package let origin: Origin
    package let view: TypeIndex?
  }

  /// The interpreter owns its outside, and sets this as soon as it exists.
  unowned(unsafe) var interpreter: Interpreter!
  let program: Program
  let settings: Settings

  package internal(set) var holes: [HoleMet] = []
  /// How often an action has reached a hole.
  package internal(set) var actionHoleCount: Int = 0
  /// How many subscriptions have been ended to keep within the bounds.
  package internal(set) var droppedSinks: Int = 0
  /// How often the closures that came from outside the source have been called.
  package internal(set) var callsOfGivenClosures: Int = 0
  /// While an action is being tried, the calls that it makes to the outside.
  var calls: [String]?
  var callbacks: [Callback] = []
  /// What was started before there was a screen, and has yet to run.
  var putOff: [Callback] = []

  var generatedObjects: [ObjectKey: Value] = [:]
  var objectsBeingGenerated: Set<ObjectKey> = []
  var isInInitializer: Bool = false

  required init(_ program: Program, settings: Settings) {
    self.program = program
    self.settings = settings
  }

  // MARK: Replies

  /// Generated arguments, for a closure that something outside the source calls.
  package func arguments(for index: FunctionIndex) throws -> [Value] {
    let function = program.checked(index)
    // Two handlers should mostly be given different values, and their size tells them apart.
    let key = StableHash.mix(UInt64(function.frameSize << 16 | (function.syntax?.body.count ?? 0)))
    return try function.parameters.enumerated().map { index, parameter in
      let name = function.syntax?.parameters.dropFirst(index).first?.name ?? parameter.name
      let term = Term(Guesses.isError(name) ? "error" : "value", key: index)
      term.origin = function.origin
      if term.name == "error", parameter.type.isOpaque { return .term(term) }
      let value = try generate(parameter.type, named: term.name, key: Self.key(key, part: index))
      return try revised(value, for: term, as: parameter.type)
    }
  }

  /// What a term comes to where a value of some type is needed. The same term gets the same reply,
  /// so that the engine and the oracle agree.
  final func reply(to term: Term, as type: ValueType) throws -> Value {
    let key = try key(of: term)
    interpreter.body?.outsideCalls.append(term)
    if case .optional(let wrapped) = type, wrapped.isOpaque {
      return isPresent(term.name, key: key) ? .present(.term(term)) : .absent
    }
    var value = try generate(type, named: term.name.isEmpty ? term.root.name : term.name, key: key)
    switch value {
    case .bool(let flag) where term.isGuess: value = .bool(flag != settings.reversesGuesses)
    case .int(let number) where term.isGuess:
      if settings.reversesGuesses { value = .int(number == 0 ? 1 : 0) }
    // What stands for a value of a type that is not known yet is still this reply.
    case .term(let standIn) where !standIn.origin.isWritten: standIn.origin = term.origin
    default: value = try revised(value, for: term, as: type)
    }
    settings.footprint?.terms.append((term, value, type))
    return value
  }

  /// What chooses the reply to a term.
  func key(of term: Term) throws -> UInt64 { try digest(of: .term(term)) }

  /// What a body is told stays as it is, since nothing would tell that body of a change.
  func revised(_ usual: Value, for term: Term, as type: ValueType) throws -> Value {
    guard let onlooker = settings.onlooker, interpreter.body == nil, term.origin.isWritten else {
      return usual
    }
    return try onlooker.reply(
      usual, to: term, as: type, isLive: interpreter.journal == nil, in: interpreter)
  }

  /// Whether code gets past an `if`, a `guard` or the start of a loop. Only a search changes that.
  final func lets(_ passes: Bool, passGateAt site: SourcePosition) -> Bool {
    guard let onlooker = settings.onlooker, site.file >= 0, interpreter.body == nil,
      interpreter.journal == nil
    else { return passes }
    return onlooker.lets(passes, passGateAt: site)
  }

  // MARK: What a scenario is refused

  /// Code has failed. If this returns, the code is a hole and the run goes on.
  func excuse(_ failure: Diagnostic) throws { throw failure }

  /// Something is amiss that a real program could have. If this returns, the caller does its best.
  func overlook(_ flaw: @autoclosure () -> Diagnostic) throws { throw flaw() }

  /// A value for something that the source never provides, such as an environment object.
  func supply(_ term: Term, as type: ValueType) throws -> Value? { nil }

  /// A value that is about to be stored, and that undeclared code may have made.
  func adopt(_ value: Value, as type: ValueType) throws -> Value { value }

  /// Whether to leave a loop that has made some turns. A scenario's runs until the limit on work.
  func endsLoop(after turns: Int, hasWaited: Bool, at origin: Origin) throws -> Bool { false }

  /// Notes that a term was made, or a hole was met.
  func noteUnknown() {}

  /// Notes the properties of a view, and those that it has read, of which it is not known when they change.
  func noteGaps(in view: TypeInfo) {}
  func noteGaps(in reads: [Read], of view: TypeInfo) {}

  /// It stands still for as long as all that happens is understood.
  var unknownCount: Int { 0 }

  /// The same, but it also counts the tasks that are waiting, which may yet do anything.
  var unfinishedCount: Int { 0 }

  var bounds: Bounds { .scenario }

  /// How many of a `ForEach`'s rows get built.
  func rowsBuilt(of available: Int, isLazy: @autoclosure () -> Bool) -> Int {
    available > program.viewport && isLazy() ? program.viewport : available
  }

  // MARK: How terms are drawn

  /// What a view or a modifier was given, in a form that differs when its drawing may.
  func detail(of value: Value) throws -> String { try interpreter.text(of: value) }

  /// The same for all that has been done to a platform view.
  func detail(ofDrawing term: Term) throws -> String { try detail(of: .term(term)) }

  /// What stands for a term in a string. Nil to write it out in full.
  func abbreviation(of term: Term) throws -> String? { nil }
}

extension Outside {
  /// Where a run is cut short.
  struct Bounds {
    /// The most tasks in one step.
    let tasks: Int
    /// The most subscriptions that bodies make to one source with one closure.
    let sinks: Int
    /// Whether an update loop is cut short and noted, and not refused.
    let cutsLoops: Bool

    static let scenario: Bounds = Bounds(tasks: 10_000, sinks: .max, cutsLoops: false)

    /// A task that polls would never end, and objects are never freed.
    static let app: Bounds = Bounds(tasks: 32, sinks: 2, cutsLoops: true)
  }

  /// Which generated object is meant. Asking twice must give the very same one.
  struct ObjectKey: Hashable {
    let type: TypeIndex
    let key: UInt64
  }
}
