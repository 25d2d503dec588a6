/// Evaluates a program's code. This is all that the engine and the oracle share.
///
/// # What it does, and what it leaves to others
///
/// It walks ``Code``, in which the checker has turned every name into an index. It decides nothing
/// about updates: it logs what a body reads and what a step writes, and the engine works from those.
/// It makes up no value either. For whatever the source does not declare it asks its ``Outside``, and
/// what a framework keeps is in a type of its own, such as ``Subscriptions`` or ``Stores``.
///
/// # Values and cells
///
/// A ``Value`` never changes. All that can is a cell of the ``Heap``: a `var`, a `@State`, a property
/// of an object. An object is the address of a header cell, with its properties in the cells after
/// it. Nothing is freed, so a lower address is an older cell: `firstOwnCell` is how a body or a
/// sandbox tells what it made from what was there before.
///
/// # Where code runs
///
/// - **In a body** (`body` is set), reads are logged, and a write to tracked state is refused.
/// - **In an action** (`isInAction`), writes are logged, and an `await` ends the transaction.
/// - **In a sandbox** (`journal` is set), every write is undone afterwards. The oracles work there.
/// - **Detached**, as for the value of a global, nothing is logged and nothing is undone.
///
/// # How code ends
///
/// `return` and `break` set `returned`, which each block looks at. The rest are Swift errors:
/// ``Thrown`` is the program's own, ``BrokenChain`` is a `?` on nil, a ``Diagnostic`` is where the
/// real program would stop, and ``Exhausted`` is one of the ``Limits``. Only the first three can be
/// excused. All that takes time calls `spend`, so no program can hang a run.
package final class Interpreter {
  /// Thrown by `?` on nil, and caught at the end of its chain.
  struct BrokenChain: Error {}

  /// The work bound or the limit on views, as opposed to an error in the scenario's own code.
  package struct Exhausted: Error {
    package let diagnostic: Diagnostic
  }

  /// How a program is run.
  package struct Settings {
    /// The function that gives the root, in place of the program's.
    package var root: FunctionIndex?
    /// The most operations in one step.
    package var work: Int = Limits.work
    /// Views deeper than this draw nothing.
    package var viewDepth: Int = .max
    /// Whether effects are run, and the tasks that the first render starts.
    package var runsEffects: Bool = true
    /// Whether an update loop is cut short and noted, where a scenario would be refused.
    package var toleratesLoops: Bool = false
    /// Whether each `TimelineView` moves on after every step. If not, its frames are steps of their own.
    package var advancesTimelines: Bool = true
    package var outside: Outside.Settings = Outside.Settings()

    package init() {}
  }

  /// The classes that do its work for the frameworks and the outside. A planted fault replaces one.
  struct Helpers: Sendable {
    var appOutside: AppOutside.Type = AppOutside.self
    var subscriptions: Subscriptions.Type = Subscriptions.self
    var stores: Stores.Type = Stores.self
    var representables: Representables.Type = Representables.self
  }

  package let program: Program
  private let helpers: Helpers
  package let settings: Settings
  package let outside: Outside
  package private(set) lazy var subscriptions: Subscriptions = helpers.subscriptions.init(self)
  package private(set) lazy var defaults: Defaults = Defaults(self)
  package private(set) lazy var keptState: KeptState = KeptState(self)
  private(set) lazy var observers: Observers = Observers(self)
  private(set) lazy var stores: Stores = helpers.stores.init(self)
  package private(set) lazy var representables: Representables = helpers.representables.init(self)
  @exclusivity(unchecked) package internal(set) var heap: Heap = Heap()
  let profile: Profile
  var takesSnapshots: Bool
  let buildsRowsApart: Bool
  let toleratesLoops: Bool
  /// Finds the live view that a step names.
  var findInstance:
    (_ type: TypeIndex, _ index: Int?, Origin) throws -> (installed: Record, state: Address?) = {
      _, _, origin in
      throw Diagnostic("no view is live yet", at: origin)
    }
  /// Whether a write to a `@State` is dropped. Nil under a profile that stores every write.
  var dropsWrite: ((_ old: Value, _ new: Value, ValueType) throws -> Bool)?
  /// Brings the screen up to date with the writes so far.
  var endTransaction: () throws -> Void = {}
  /// Whether a view is within ``Settings/viewDepth``.
  var isWithinReach: (Identity) -> Bool = { _ in true }

  // What is being evaluated. These change at every call, and no access to one outlives a statement.
  @exclusivity(unchecked) var stack: [Value] = []
  @exclusivity(unchecked) var frame: Int = 0
  @exclusivity(unchecked) var depth: Int = 0
  /// The innermost function, for errors in code that has no origin of its own.
  @exclusivity(unchecked) var callOrigin: Origin = .generated
  /// Set by `return`, and by a jump until it reaches its target.
  @exclusivity(unchecked) var returned: Value?
  var jumpTarget: Int?
  @exclusivity(unchecked) var body: BodyEvaluation?
  /// The type of the view whose body or action is running.
  @exclusivity(unchecked) package var currentView: TypeIndex?
  var isInAction: Bool = false
  var isDetached: Bool = false
  /// The observable cells that the innermost `withObservationTracking` has read.
  @exclusivity(unchecked) var trackedReads: Set<Address>?
  var isInsideTerm: Bool = false
  /// The property whose observers are storing what `+=` or the like has made of it.
  @exclusivity(unchecked) var propertyChangedInPlace: String?
  var writeBacks: [() throws -> Void] = []
  @exclusivity(unchecked) var work: Int = 0
  @exclusivity(unchecked) var workLimit: Int

  // What evaluation leaves behind.
  var writes: [Write] = []
  var printed: [String] = []
  /// Whether the last of those has yet to be ended.
  var isLineOpen: Bool = false
  var tasks: [PendingCall] = []
  var runningTask: RunningTask?
  /// In an action, the first cell of the objects that nothing outside the interpreter can hold.
  var firstUnsharedCell: Address?
  package internal(set) var suspensions: Int = 0
  /// Where in `writes` a `withAnimation` has begun or ended since the last update.
  var animationMarks: [Int] = []
  /// What each property of an object held before a step first wrote it, and what each piece of
  /// state whose making was put off began with.
  var firstValues: [Address: Value] = [:]
  /// The call that made each object that a body made.
  package internal(set) var birthplaces: [Address: Origin] = [:]
  var missedWork: [MissedWork] = []
  /// The values that were given to the `@State` of views that were not live.
  var lostWrites: [(field: FieldInfo, value: Value, origin: Origin)] = []
  var suspectIDs: SuspectIDs = SuspectIDs()

  var journal: Journal?
  @exclusivity(unchecked) var freshness: Freshness = Freshness()
  @exclusivity(unchecked) var bodyCount: Int32 = 0
  var idKeys: IDKeys = IDKeys()
  var hashed: StableHash = StableHash()
  var globals: [Int: Value] = [:]
  var openGlobals: Set<Int> = []
  var trial: Trial?

  init(_ program: Program, profile: Profile, settings: Settings, helpers: Helpers = Helpers()) {
    let kind = program.dialect.usesUndeclaredCode ? helpers.appOutside : Outside.self
    outside = kind.init(program, settings: settings.outside)
    self.program = program
    self.helpers = helpers
    self.settings = settings
    self.profile = profile
    takesSnapshots = profile.bindings == .snapshot
    buildsRowsApart = profile.rows == .apart
    toleratesLoops =
      settings.toleratesLoops || outside.bounds.cutsLoops
      || program.scenario.namesUpdateLoop
    workLimit = settings.work
    outside.interpreter = self
  }

  func evaluate(_ code: Code) throws -> Value {
    work += 1
    switch code {
    case .constant(let value): return Value(value)
    case .local(let slot): return stack[frame + slot]
    case .variable(let slot): return heap[try address(inSlot: slot)].value
    case .global(let index): return try global(index)
    case .field(let base, let field): return try record(base, of: field.type).fields[field.index]
    case .wrapped(let view, let field, let origin):
      return try readWrapped(field, of: try record(view, of: field.type), at: origin)
    case .property(let object, let field): return read(try address(of: field, in: object))
    case .lazily(let base, let field): return try read(lazy: field, of: base)
    case .accessor(let accessor, let arguments, let origin):
      return try call(accessor.getter, try evaluate(arguments), at: origin)
    case .element(let array, let index, let origin):
      return try project(try evaluate(array), .element(try evaluate(index).asInt), at: origin)
    case .instance(let type, let index, let origin):
      return .record(
        try findInstance(type, try index.map { try evaluate($0).asInt }, origin).installed)

    case .interpolation(let parts): return .string(try interpolate(parts))
    case .array(let elements): return .list(try evaluate(elements))
    case .constantArray(let elements, let site):
      return .array(ArrayStorage(try evaluate(elements), constantSite: site))
    case .record(let type, let fields):
      return try bounded(try makeRecord(of: program.types[type], fields))
    case .construct(let type, let initializer, let arguments, let site, let origin):
      let values = try evaluate(arguments, for: program.types[type])
      let made = try construct(program.types[type], by: initializer, values, site: site, at: origin)
      if body != nil, case .object(let object) = made { birthplaces[object] = origin }
      return try bounded(made)
    case .closure(let function, let captures):
      var values = try evaluate(captures)
      values.removeLast(values.count - program.functions[function].captures.count)
      return try bounded(
        .closure(Closure(function: function, captures: values, maker: body?.identity)))
    case .fresh(let kind, let bounds, let site, let origin):
      return try draw(kind, within: try evaluate(bounds), site: site, at: origin)

    case .term(let term): return try evaluate(term)
    case .conform(let value, let type): return try conform(try evaluate(value), to: type)
    case .hole(let hole): return try outside.fill(hole)

    case .cast(let value, let type): return try cast(try evaluate(value), to: type)
    case .present(let value): return .present(try evaluate(value))
    case .unwrap(let optional, let origin):
      return try unwrap(try evaluate(optional), forcedAt: origin)
    case .chain(let chain, let wrapsResult):
      return try evaluateChain(chain, wrapsResult: wrapsResult)
    case .coalesce(let optional, let fallback, let staysOptional):
      guard case .present(let value) = try evaluate(optional) else { return try evaluate(fallback) }
      return staysOptional ? .present(value) : value
    case .bindIfPresent(let slot, let optional):
      guard case .present(let value) = try evaluate(optional) else { return .bool(false) }
      stack[frame + slot] = value
      return .bool(true)

    case .bindKept(let field): return .binding(keptState.binding(to: field))
    case .tick(let clock): return try keptState.readClock(try evaluate(clock))
    case .unread(let binding): return .binding(try makeUnreadBinding(binding))
    case .bindState, .bindProperty, .bindConstant, .bindInside, .bindElement, .bindComputed:
      return .binding(try makeBinding(code))
    case .bound(let binding, let origin): return try readBinding(try evaluate(binding), at: origin)

    case .control(let binding, let kind, let origin):
      return try readControl(try evaluate(binding), kind, at: origin)
    case .not(let operand): return .bool(try !evaluate(operand).asBool)
    case .and(let lhs, let rhs): return .bool(try evaluate(lhs).asBool && evaluate(rhs).asBool)
    case .or(let lhs, let rhs): return .bool(try evaluate(lhs).asBool || evaluate(rhs).asBool)
    case .equal(let lhs, let rhs, let origin): return try evaluate(lhs, .equal, rhs, at: origin)
    case .arithmetic(let symbol, let lhs, let rhs, let origin):
      return try evaluate(lhs, symbol, rhs, at: origin)
    case .builtin(let builtin, let arguments, let origin):
      let result = try call(builtin, try evaluate(arguments), at: origin)
      if let body, let kind = Cost.Kind(of: builtin, arguments) {
        body.note(kind, giving: result, at: origin, in: callOrigin)
      }
      return result
    case .call(let function, let arguments, let origin):
      return try call(function, try evaluate(arguments), at: origin)
    case .callClosure(let closure, let arguments, let origin):
      return try call(try evaluate(closure), try evaluate(arguments), at: origin)
    case .dispatch(let requirement): return try dispatch(requirement)
    case .inOut(let target, let origin): return try lend(target, at: origin)
    case .writingBack(let call): return try writingBack { try evaluate(call) }
    case .spawn(let task):
      body?.leavesWorkForLater = true
      return start(try evaluate(task))
    case .suspend(let awaited):
      try suspend()
      let value = try evaluate(awaited)
      try suspend()
      return value
    case .animating(let work):
      markAnimation()
      defer { markAnimation() }
      return try evaluate(work)
    case .announce(let object, _): try subscriptions.announce(try evaluate(object))
    case .storedDefault(let key, let field): return try defaults.read(key, as: field)
    case .publisher(let object, let field):
      guard case .object(let header) = try evaluate(object) else { return .term(Term("publisher")) }
      return .cell(field.map { Heap.address(ofProperty: $0.index, in: header) } ?? header)
    case .framework(let call, let arguments, let origin):
      return try apply(call, try evaluate(arguments), at: origin)
    case .setting(let key, let field, let object, let fallback):
      return try defaults.read(
        key, as: field, of: try evaluate(object), default: try evaluate(fallback))

    case .then(let first, let second):
      _ = try evaluate(first)
      return try evaluate(second)
    case .loop(let conditions, let body, let origin): try loop(while: conditions, body, at: origin)
    case .iterate(let sequence, let slot, let body, let origin):
      try iterate(over: try evaluate(sequence), slot: slot, body, at: origin)
    case .target(let number, let inner):
      _ = try evaluate(inner)
      if jumpTarget == number { (returned, jumpTarget) = (nil, nil) }
    case .jump(let number): (returned, jumpTarget) = (.void, number)
    case .deferring(let inner, let cleanUp): try evaluate(inner, deferring: cleanUp)
    case .attempt(let inner, let slot, let handler):
      do { return try evaluate(inner) } catch let error as Thrown {
        stack[frame + slot] = error.value
        return try evaluate(handler)
      }
    case .raise(let error, let origin): throw Thrown(value: try evaluate(error), origin: origin)
    case .block(let statements):
      for statement in statements where returned == nil { _ = try evaluate(statement) }
    case .bind(let slot, let value):
      let value = try evaluate(value)
      stack[frame + slot] = value
    case .declareVariable(let slot, let value):
      let address = heap.allocate(try evaluate(value), .local)
      stack[frame + slot] = .cell(address)
    case .branch(let arms, let otherwise):
      return try evaluate(try arms.first(where: takes)?.body ?? otherwise)
    case .exit(let value):
      returned = try evaluate(value)
    case .assign(let target, let value, let origin):
      try assign(value, to: target, at: origin)
    case .initialize(let this, let field, let value):
      try initialize(field, of: try evaluate(this), to: try evaluate(value))
    case .mutate(let target, let mutation, let arguments, let origin):
      return try mutate(target, by: mutation, arguments, at: origin)

    case .view(let view):
      if let body { try countPart(&body.partsMade, at: callOrigin) }
      return .content(try evaluate(view))
    }
    return .void
  }

  func evaluate(_ codes: [Code]) throws -> [Value] {
    var values: [Value] = []
    values.reserveCapacity(codes.count)
    for code in codes { values.append(try evaluate(code)) }
    return values
  }

  private func evaluate(_ left: Code, _ symbol: Operator, _ right: Code, at origin: Origin) throws
    -> Value
  {
    let (lhs, rhs) = (try evaluate(left), try evaluate(right))
    let result: Value =
      symbol == .equal
      ? .bool(try areEqual(lhs, rhs, at: origin)) : try apply(symbol, lhs, rhs, at: origin)
    if case .bool(let holds) = result, origin.file >= 0 {
      settings.outside.onlooker?.noteComparison(lhs, symbol, rhs, holds: holds, at: origin)
    }
    return result
  }

  private func evaluate(_ code: TermCode) throws -> Value {
    try spend(4, at: code.origin)
    var base = try code.base.map(evaluate)
    // Setting one member of an undeclared value leaves the others as they were.
    while code.arguments == nil, let changed = base?.asTerm, changed.isAssignment,
      body?.drawing == nil
    {
      if changed.name == code.name, let value = changed.arguments?[0].value { return value }
      base = changed.base
    }
    let term = Term(
      code.name, key: code.key, base: base,
      arguments: try code.arguments?.map { ($0.label, try evaluate($0.value)) })
    term.origin = code.origin
    return try outside.call(term, isStatement: code.isStatement)
  }

  /// A value of a struct. In an app, whatever is there in its place is made to be one.
  func record(_ code: Code, of type: TypeIndex) throws -> Record {
    let value = try evaluate(code)
    if case .record(let record) = value, record.type == type { return record }
    guard case .record(let record) = try conform(value, to: program.types[type].selfType),
      record.fields.count == program.types[type].fields.count
    else { throw unset }
    return record
  }

  func address(of field: FieldReference, in object: Code) throws -> Address {
    let value = try evaluate(object)
    if case .object(let header) = value, heap[header].type == field.type {
      return Heap.address(ofProperty: field.index, in: header)
    }
    guard case .object(let header) = try conform(value, to: .declared(field.type)),
      program.types[heap[header].type].isKind(of: program.types[field.type])
    else { throw unset }
    return Heap.address(ofProperty: field.index, in: header)
  }

  func address(inSlot slot: Int) throws -> Address {
    guard case .cell(let address) = stack[frame + slot] else { throw unset }
    return address
  }

  /// For a value of the wrong kind, which only a gap in the checker could let through.
  var unset: Diagnostic { Diagnostic("a value was used before it was set", at: callOrigin) }

  func unwrap(_ optional: Value, forcedAt origin: Origin?) throws -> Value {
    if case .present(let value) = optional { return value }
    if case .term = optional { return optional }
    guard let origin else { throw BrokenChain() }
    throw Diagnostic("found nil while unwrapping an optional", at: origin, kind: .missingValue)
  }

  private func evaluateChain(_ chain: Code, wrapsResult: Bool) throws -> Value {
    do {
      let value = try evaluate(chain)
      return wrapsResult ? .present(value) : value
    } catch is BrokenChain {
      return .absent
    }
  }

}
