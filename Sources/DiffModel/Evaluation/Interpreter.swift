/// Evaluates a program's code. This is all that the engine and the oracle share.
package final class Interpreter {
  /// Thrown by `?` on nil, and caught at the end of its chain.
  struct BrokenChain: Error {}

  /// The work bound or the limit on views, as opposed to an error in the scenario's own code.
  package struct Exhausted: Error {
    package let diagnostic: Diagnostic
  }

  package let program: Program
  @exclusivity(unchecked) package internal(set) var heap: Heap = Heap()
  let takesSnapshots: Bool
  /// Finds the live view that a step names.
  var findInstance: (_ type: Int, _ index: Int?, Origin) throws -> Record = { _, _, origin in
    throw Diagnostic("no view is live yet", at: origin)
  }

  // What is being evaluated. These change at every call, and no access to one outlives a statement.
  @exclusivity(unchecked) var stack: [Value] = []
  @exclusivity(unchecked) var frame: Int = 0
  @exclusivity(unchecked) var depth: Int = 0
  /// The innermost function, for errors in code that has no origin of its own.
  @exclusivity(unchecked) var callOrigin: Origin = .generated
  @exclusivity(unchecked) var returned: Value?
  @exclusivity(unchecked) var body: BodyEvaluation?
  var isInAction: Bool = false
  @exclusivity(unchecked) var work: Int = 0

  // What evaluation leaves behind.
  var writes: [Write] = []
  var printed: [String] = []
  var journal: Journal?
  var draws: Int = 0
  /// Whether a `@StateObject` has drawn a fresh value, which it does later than a `@State` would.
  var hasDrawnForState: Bool = false
  var bodyCount: Int32 = 0
  var freshValues: DenseMap<FreshValues> = DenseMap()
  var keys: [UInt64: [(value: Value, key: Int)]] = [:]
  var keyCount: Int = 0
  var hashed: StableHash = StableHash()
  private var globals: [Value?]

  init(_ program: Program, profile: Profile) {
    self.program = program
    takesSnapshots = profile.bindings == .snapshot
    globals = Array(repeating: nil, count: program.globals.count)
  }

  func evaluate(_ code: Code) throws -> Value {
    work += 1
    switch code {
    case .constant(let value): return Value(value)
    case .local(let slot): return stack[frame + slot]
    case .variable(let slot): return heap[address(inSlot: slot)].value
    case .global(let index): return try global(index)
    case .field(let base, let field): return try record(base).fields[field.index]
    case .wrapped(let view, let field, let origin):
      return try readWrapped(field, of: try record(view), at: origin)
    case .property(let object, let field): return read(try address(of: field.index, in: object))
    case .element(let array, let index, let origin):
      return try project(try evaluate(array), .element(try evaluate(index).asInt), at: origin)
    case .instance(let type, let index, let origin):
      return .record(try findInstance(type, try index.map { try evaluate($0).asInt }, origin))

    case .interpolation(let parts): return .string(try interpolate(parts))
    case .array(let elements): return .list(try evaluate(elements))
    case .constantArray(let elements, let site):
      return .array(ArrayStorage(try evaluate(elements), constantSite: site))
    case .record(let type, let fields): return try makeRecord(of: program.types[type], fields)
    case .construct(let type, let initializer, let arguments, let site, let origin):
      return try construct(
        program.types[type], by: initializer, try evaluate(arguments), site: site, at: origin)
    case .closure(let function, let captures):
      var values = try evaluate(captures)
      values.removeLast(values.count - program.functions[function].captures.count)
      return .closure(Closure(function: function, captures: values, maker: body?.identity))
    case .fresh(let kind, let bounds, let site, let origin):
      return try draw(kind, within: try evaluate(bounds), site: site, at: origin)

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

    case .bindState, .bindProperty, .bindConstant, .bindInside, .bindElement:
      return .binding(try makeBinding(code))
    case .bound(let binding, let origin): return try readBinding(try evaluate(binding), at: origin)

    case .control(let binding, let bounds, let origin):
      return try readControl(try evaluate(binding), bounds: bounds, at: origin)
    case .not(let operand): return .bool(try !evaluate(operand).asBool)
    case .and(let lhs, let rhs): return .bool(try evaluate(lhs).asBool && evaluate(rhs).asBool)
    case .or(let lhs, let rhs): return .bool(try evaluate(lhs).asBool || evaluate(rhs).asBool)
    case .equal(let lhs, let rhs, let origin):
      return .bool(try areEqual(try evaluate(lhs), try evaluate(rhs), at: origin))
    case .arithmetic(let symbol, let lhs, let rhs, let origin):
      return try apply(symbol, try evaluate(lhs), try evaluate(rhs), at: origin)
    case .builtin(let builtin, let arguments, let origin):
      return try apply(builtin, try evaluate(arguments), at: origin)
    case .call(let function, let arguments, let origin):
      return try call(function, try evaluate(arguments), at: origin)
    case .callClosure(let closure, let arguments, let origin):
      return try call(try evaluate(closure), try evaluate(arguments), at: origin)

    case .block(let statements):
      for statement in statements where returned == nil { _ = try evaluate(statement) }
    case .bind(let slot, let value):
      let value = try evaluate(value)
      stack[frame + slot] = value
    case .declareVariable(let slot, let value):
      let address = heap.allocate(try evaluate(value), .local)
      stack[frame + slot] = .cell(address)
    case .branch(let arms, let otherwise):
      let taken = try arms.first { try $0.conditions.allSatisfy { try evaluate($0).asBool } }
      return try evaluate(taken?.body ?? otherwise)
    case .exit(let value):
      returned = try evaluate(value)
    case .assign(let target, let value, let origin):
      try assign(value, to: target, at: origin)
    case .initialize(let this, let field, let value):
      initialize(field.index, of: try evaluate(this), to: try evaluate(value))
    case .mutate(let target, let mutation, let arguments, let origin):
      return try mutate(target, by: mutation, arguments, at: origin)

    case .view(let view): return .content(try evaluate(view))
    }
    return .void
  }

  func evaluate(_ codes: [Code]) throws -> [Value] { try codes.map(evaluate) }

  func record(_ code: Code) throws -> Record {
    guard case .record(let record) = try evaluate(code) else { throw Self.unset }
    return record
  }

  func address(of field: Int, in object: Code) throws -> Address {
    guard case .object(let header) = try evaluate(object) else { throw Self.unset }
    return Heap.address(ofProperty: field, in: header)
  }

  func address(inSlot slot: Int) -> Address {
    if case .cell(let address) = stack[frame + slot] { address } else { 0 }
  }

  /// For a value of the wrong kind, which only a gap in the checker could let through.
  static let unset: Diagnostic = Diagnostic("a value was used before it was set", at: .generated)

  func unwrap(_ optional: Value, forcedAt origin: Origin?) throws -> Value {
    if case .present(let value) = optional { return value }
    guard let origin else { throw BrokenChain() }
    throw Diagnostic("found nil while unwrapping an optional", at: origin)
  }

  private func evaluateChain(_ chain: Code, wrapsResult: Bool) throws -> Value {
    do {
      let value = try evaluate(chain)
      return wrapsResult ? .present(value) : value
    } catch is BrokenChain {
      return .absent
    }
  }

  // MARK: Calls

  func call(_ callee: Value, _ arguments: [Value], at origin: Origin) throws -> Value {
    guard let closure = callee.asClosure else { throw Self.unset }
    return try call(closure.function, arguments, captures: closure.captures, at: origin)
  }

  /// A method's receiver is its first argument.
  func call(_ index: Int, _ arguments: [Value], captures: [Value] = [], at origin: Origin) throws
    -> Value
  {
    let function = program.functions[index]
    try descend(at: origin, into: "calls")
    let (callerFrame, callerOrigin, base) = (frame, callOrigin, stack.count)
    defer {
      depth -= 1
      (frame, callOrigin) = (callerFrame, callerOrigin)
      returned = nil
      stack.removeLast(stack.count - base)
    }
    try spend(function.frameSize, at: origin)
    stack.append(contentsOf: arguments)
    stack.append(contentsOf: repeatElement(.void, count: function.frameSize - arguments.count))
    for (capture, value) in zip(function.captures, captures) { stack[base + capture.slot] = value }
    (frame, callOrigin) = (base, function.origin)
    let result = try evaluate(function.code)
    return returned ?? result
  }

  /// The caller must lower `depth` again, unless this throws.
  func descend(at origin: Origin, into things: StaticString) throws {
    // The body or step at the bottom is not itself a call.
    guard depth <= Limits.depth else {
      throw Diagnostic("\(things) are nested more than \(Limits.depth) levels deep", at: origin)
    }
    depth += 1
  }

  func spend(_ amount: Int, at origin: Origin) throws {
    guard amount <= Limits.work - work else {
      let message = "this takes more than the limit of \(Limits.work) operations in one step"
      throw Exhausted(diagnostic: Diagnostic(message, at: origin))
    }
    work += amount
  }

  // MARK: Globals

  /// Evaluated before the first render, so that no body or sandbox is the first to ask.
  func initializeGlobals() throws {
    for index in globals.indices { _ = try global(index) }
  }

  /// Each global or static constant that a step can name.
  package var constants: [(name: Expr, type: ValueType, value: Value)] {
    program.namedGlobals.compactMap { name, index in
      program.functions[program.globals[index]].result.flatMap { type in
        globals[index].map { (name, type, $0) }
      }
    }
  }

  func global(_ index: Int) throws -> Value {
    if let value = globals[index] { return value }
    let function = program.globals[index]
    let value = try call(function, [], at: program.functions[function].origin)
    globals[index] = value
    return value
  }
}
