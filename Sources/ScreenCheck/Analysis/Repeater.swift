import DiffModel

/// Code that something runs again and again: a timer's closure, a delegate's method, a loop that waits.
struct Repeater {
  enum Kind { case closure, method, loop }

  let kind: Kind
  let position: SourcePosition
  let pace: Pace
  /// The written function that it is, or is in.
  let function: FunctionIndex
  /// How much of what it can do is taken to happen each time.
  var scope: FrequentCode.Scope = .everything
}

/// Finds the repeaters from the syntax alone, so that no other function has to be checked.
struct RepeaterFinder {
  /// What waits for this many seconds is not frequent.
  private static let longWait: Double = 30

  private(set) var found: [Repeater] = []
  /// The closures and the loops that would be among them, but that wait long or run only once.
  private(set) var seldom: Set<SourcePosition> = []
  /// The types that make a timer, with whether any of their timers is fast.
  private(set) var hasFastTimer: [TypeIndex: Bool] = [:]
  private let index: SourceIndex
  private var program: Program { index.program }

  init(_ index: SourceIndex) {
    self.index = index
    for (function, statements) in program.writtenBodies {
      if let pace = paceOfMethod(function) {
        add(.method, at: program.functions[function].origin, pace, in: function)
      }
      findLoops(in: statements, of: function)
      for expr in statements.expressions {
        if let closure = expr.closure { findLoops(in: closure.body, of: function) }
        if case .call(let callee, let arguments) = expr.kind {
          read(callee, arguments, in: function)
        }
      }
    }
  }

  private mutating func add(
    _ kind: Repeater.Kind, at origin: Origin, _ pace: Pace, in function: FunctionIndex,
    scope: FrequentCode.Scope = .everything
  ) {
    found.append(
      Repeater(kind: kind, position: origin.position, pace: pace, function: function, scope: scope))
  }

  private func paceOfMethod(_ index: FunctionIndex) -> Pace? {
    let function = program.functions[index]
    guard function.owner?.isClass == true, !function.parameters.isEmpty else { return nil }
    let names = [function.name] + function.parameters.compactMap(\.label)
    if let known = names.lazy.compactMap({ Frameworks.paceOfCallbacks[$0] }).first { return known }
    // A method that the app never calls is a framework's to call.
    return self.index.functions(mentioning: function.name).isEmpty
      ? Guesses.pace(of: function.name) : nil
  }

  // MARK: Calls

  private mutating func read(_ callee: Expr, _ arguments: [Argument], in function: FunctionIndex) {
    guard let name = callee.lastName else { return }
    if name == "publish", let owner = program.functions[function].owner {
      hasFastTimer[owner.index] = hasFastTimer[owner.index] == true || !Self.isSeldom(arguments)
    }
    for argument in arguments {
      if let method = selector(argument.value, in: function),
        let pace = Frameworks.paceOfCallbacks[name], !Self.isSeldom(arguments)
      {
        add(.method, at: program.functions[method].origin, pace, in: method)
      }
      guard argument.value.closure != nil,
        argument.label?.lowercased().contains("completion") != true
      else { continue }
      // `player.$currentTime.sink { }` and `.onReceive(timer) { }` go by what they listen to.
      let source: Expr? =
        name == "onReceive" ? arguments[0].value : Guesses.callsBackOften(name) ? callee.base : nil
      let chain = source.map { Array(sequence(first: $0, next: \.base)) } ?? []
      let own = [name.first?.isLowercase == true ? name : nil, argument.label].compactMap(\.self)
      // `onResetTimer:` is no tick, though it names a timer.
      let names = own.filter { !Guesses.isTimer($0) } + chain.compactMap(\.lastName)
      if let pace = Frameworks.paceOfCallbacks[name] ?? names.lazy.compactMap(Guesses.pace).first {
        guard !Self.isSeldom(arguments + chain.flatMap(\.arguments)) else {
          seldom.insert(argument.value.origin.position)
          continue
        }
        add(.closure, at: argument.value.origin, pace, in: function)
      } else if own.contains(where: Guesses.mayStream) {
        add(.closure, at: argument.value.origin, .stream, in: function, scope: .growingText)
      }
    }
  }

  /// The method of the same type that `#selector(tick)` names.
  private func selector(_ expr: Expr, in function: FunctionIndex) -> FunctionIndex? {
    guard expr.base?.identifier == "#selector", let named = expr.arguments.first?.value,
      let name = named.lastName ?? named.base?.lastName
    else { return nil }
    return program.functions[function].owner?.instanceMethods.first {
      program.functions[$0].name == name
    }
  }

  // MARK: Loops

  private mutating func findLoops(in block: [Stmt], of function: FunctionIndex) {
    for statement in block {
      switch statement.kind {
      case .forLoop(_, let sequence, isAwaited: true, _):
        // Most sequences that an app waits for are of purchases and notifications, which are seldom.
        let names = [sequence.statement].expressions.compactMap(\.lastName)
        let pace = names.lazy.compactMap(Guesses.pace).first
        let isStream = pace != nil || names.contains(where: Guesses.mayStream)
        add(
          .loop, at: statement.origin, pace ?? .stream, in: function,
          scope: isStream ? .everything : .growingText)
      case .forLoop(_, _, _, let body) where Self.waitsBriefly(body):
        add(.loop, at: statement.origin, .loop, in: function, scope: .ownWrites)
      case .whileLoop(_, let body) where Self.waitsBriefly(body),
        .repeatLoop(let body, _) where Self.waitsBriefly(body):
        // One that sleeps is a poll. Any other mostly fetches a few pages and ends.
        let sleeps = body.expressions.contains { $0.lastName == "sleep" }
        add(
          .loop, at: statement.origin, .loop, in: function, scope: sleeps ? .everything : .ownWrites
        )
      case .forLoop, .whileLoop, .repeatLoop: seldom.insert(statement.origin.position)
      default: break
      }
      for inner in statement.blocks { findLoops(in: inner, of: function) }
    }
  }

  private static func waitsBriefly(_ body: [Stmt]) -> Bool {
    let all = body.expressions
    let sleeps = all.filter { $0.base?.lastName == "sleep" }.flatMap(\.arguments)
    return all.contains { if case .prefix("await", _) = $0.kind { true } else { false } }
      && !isSeldom(sleeps)
  }

  /// Whether the arguments of a timer or a sleep say that it comes once, or after a long wait.
  private static func isSeldom(_ arguments: [Argument]) -> Bool {
    arguments.contains { argument in
      if argument.label == "repeats" { return argument.value.kind == .bool(false) }
      // It is `nanoseconds: 500`, or else `for: .seconds(5)`.
      var (unit, amount) = (argument.label, argument.value)
      if case .implicitMember(let name)? = amount.base?.kind, let first = amount.arguments.first {
        (unit, amount) = (name, first.value)
      }
      guard let scale = unit.flatMap({ Frameworks.unitsOfTime[$0] }) else { return false }
      return amount.literalProduct ?? 0 >= longWait / scale
    }
  }
}

extension Expr {
  /// Empty unless it is a call.
  fileprivate var arguments: [Argument] { if case .call(_, let all) = kind { all } else { [] } }

  /// The value of `5 * 60`.
  fileprivate var literalProduct: Double? {
    guard case .binary(.multiply, let lhs, let rhs) = kind else { return literalNumber }
    return lhs.literalProduct.flatMap { first in rhs.literalProduct.map { first * $0 } }
  }
}
