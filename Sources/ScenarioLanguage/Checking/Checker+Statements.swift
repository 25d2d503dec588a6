extension Checker {
  /// How the statements of an `if` or a `switch` are checked: as actions, views or results.
  typealias BlockCheck = (_ body: [Stmt], _ origin: Origin) throws -> Code

  func checkFunctionBody(_ body: [Stmt], isBuilder: Bool) throws -> Code {
    let function = scope.function
    let hasReturn = body.contains(where: \.containsReturn)
    // As in Swift, a `return` turns the builder off.
    if isBuilder, !hasReturn, try isSomeView(function.result, at: function.origin) {
      let views = try checkBuilder(body)
      reveal(views, at: function.origin)
      return views.code
    }
    if function.result != .void, !hasReturn, isExpression(body) {
      return try scope.inBlock { try checkImplicitResult(body, at: function.origin) }
    }
    if !hasReturn, function.result == nil { function.result = .void }
    let code = try checkBlock(body)
    guard function.result == .void || alwaysReturns(body) else {
      let result = function.result.map(quoted) ?? "a value"
      throw Diagnostic("missing 'return' of \(result)", at: function.origin)
    }
    return code
  }

  private func isSomeView(_ result: ValueType?, at origin: Origin) throws -> Bool {
    guard let result, isViewLike(result) else {
      throw Diagnostic("a body or a @ViewBuilder must return a view", at: origin)
    }
    if case .view(let shape) = result { return shape > ViewShapes.anyView } else { return false }
  }

  private func reveal(_ view: TypedView, at origin: Origin) {
    guard case .view(let opaque) = scope.function.result,
      let earlier = shapes.reveal(opaque, as: view.shape)
    else { return }
    matchingShapes.append((earlier, view.shape, origin))
  }

  /// Whether a body is one expression, or an `if` or `switch` that has one in every arm.
  private func isExpression(_ body: [Stmt]) -> Bool {
    guard body.count == 1 else { return false }
    switch body[0].kind {
    case .expression: return true
    case .conditional(_, _, .some), .selection: return body[0].blocks.allSatisfy(isExpression)
    default: return false
    }
  }

  private func checkImplicitResult(_ body: [Stmt], at origin: Origin) throws -> Code {
    if case .expression(let value) = body[0].kind { return try checkResult(value) }
    return try checkBranching(body[0], arms: checkImplicitResult)
  }

  private func checkResult(_ value: Expr) throws -> Code {
    guard let result = scope.function.result else {
      let typed = try infer(value)
      scope.function.result = typed.type
      return typed.code
    }
    guard case .view(let shape) = result, shape > ViewShapes.anyView else {
      return try check(value, as: result)
    }
    let view = try checkView(value)
    reveal(view, at: value.origin)
    return view.code
  }

  private func alwaysReturns(_ body: [Stmt]) -> Bool {
    body.contains { statement in
      switch statement.kind {
      case .exit: true
      case .conditional(_, _, .some), .selection: statement.blocks.allSatisfy(alwaysReturns)
      default: false
      }
    }
  }

  func checkBlock(_ body: [Stmt]) throws -> Code {
    try scope.inBlock { .block(try body.map(checkStatement)) }
  }

  func checkStatement(_ statement: Stmt) throws -> Code {
    switch statement.kind {
    case .expression(let value):
      if case .call = value.kind {
      } else {
        program.warnings.append(Diagnostic("this value is never used", at: value.origin))
      }
      return try infer(value).code
    case .declare(let name, let isMutable, let written, let value):
      guard !scope.declaresInThisBlock(name) else {
        throw Diagnostic("'\(name)' is declared twice", at: statement.origin)
      }
      let type = try written.map { try resolve($0, in: scope.owner, at: statement.origin) }
      let typed = try type.map { Typed(try check(value, as: $0), $0) } ?? infer(value)
      let slot = scope.declare(name, typed.type, isVariable: isMutable).slot
      return isMutable ? .declareVariable(slot: slot, typed.code) : .bind(slot: slot, typed.code)
    case .assign(let target, let symbol, let value):
      return try checkAssignment(to: target, by: symbol, value)
    case .conditional, .selection:
      // A property is initialised after the statement only if every arm initialises it.
      let before = scope.uninitialized
      var after = before.map { _ in Set<Int>() }
      let code = try checkBranching(statement) { body, _ in
        scope.uninitialized = before
        let code = try checkBlock(body)
        after?.formUnion(scope.uninitialized ?? [])
        return code
      }
      scope.uninitialized = after
      return code
    case .exit(let value?):
      return .exit(try checkResult(value))
    case .exit(nil):
      guard scope.function.result ?? .void == .void else {
        throw Diagnostic("this 'return' needs a value", at: statement.origin)
      }
      scope.function.result = .void
      try requireInitialized(at: statement.origin)
      return .exit(.constant(.void))
    }
  }

  // MARK: Branches

  /// Checks an `if` with its `else if`s, or a `switch`, as one list of arms.
  func checkBranching(_ statement: Stmt, arms checkArm: BlockCheck) throws -> Code {
    if case .selection(let subject, let cases) = statement.kind {
      return try checkSwitch(subject, cases, at: statement.origin, arms: checkArm)
    }
    var arms: [Code.Arm] = []
    var rest = [statement]
    while rest.count == 1, case .conditional(let conditions, let then, let otherwise) = rest[0].kind
    {
      try scope.inBlock {
        let tests = try conditions.map(check)
        arms.append(Code.Arm(conditions: tests, body: try checkArm(then, statement.origin)))
      }
      rest = otherwise ?? []
    }
    return .branch(arms, otherwise: try checkArm(rest, statement.origin))
  }

  private func check(_ condition: Condition) throws -> Code {
    guard let name = condition.binding else { return try check(condition.value, as: .bool) }
    let value = try infer(condition.value)
    guard case .optional(let wrapped) = value.type else {
      throw Diagnostic(
        "'if let' needs an optional, found \(quoted(value.type))", at: condition.value.origin)
    }
    return .bindIfPresent(slot: scope.declare(name, wrapped).slot, value.code)
  }

  private func checkSwitch(
    _ written: Expr, _ cases: [SwitchCase], at origin: Origin, arms checkArm: BlockCheck
  ) throws -> Code {
    let typed = try infer(written)
    let slot = scope.makeSlot()
    let subject = Typed(.local(slot), typed.type)
    guard !cases.isEmpty else { throw Diagnostic("this 'switch' has no cases", at: origin) }
    try requireExhaustive(cases.map(\.patterns), over: typed.type, at: origin)
    let arms = try cases.map { arm in
      let tests = try arm.patterns.map { try match(subject, against: $0) }
      let arms = tests.map { Code.Arm(conditions: [$0], body: .constant(.bool(true))) }
      let test =
        tests.count == 1 ? tests[0] : .branch(arms, otherwise: .constant(.bool(tests.isEmpty)))
      return Code.Arm(conditions: [test], body: try checkArm(arm.body, origin))
    }
    // The first arm is never taken: its condition only evaluates the subject, once.
    let setUp = Code.Arm(
      conditions: [.bindIfPresent(slot: slot, .present(typed.code)), .constant(.bool(false))],
      body: .constant(.void))
    return .branch([setUp] + arms.dropLast(), otherwise: arms[arms.count - 1].body)
  }

  private func match(_ subject: Typed, against pattern: Expr) throws -> Code {
    if pattern.identifier == "_" { return .constant(.bool(true)) }
    if subject.type.isOptional, isNilPattern(pattern) {
      return .builtin(.isNil, [subject.code], pattern.origin)
    }
    if case .binary(let symbol, _, _) = pattern.kind, symbol.precedence == .range,
      subject.type == .int
    {
      return .builtin(.contains, [try infer(pattern).code, subject.code], pattern.origin)
    }
    try requireEquatable(subject.type, at: pattern.origin)
    let value = try check(withoutQuestionMark(pattern), as: subject.type)
    // A case pattern looks at the case, whatever the enum's own == says.
    return program.info(of: subject.type.withoutOptionals)?.kind == .enumeration
      ? .builtin(.identical, [subject.code, value], pattern.origin)
      : .equal(subject.code, value, pattern.origin)
  }

  private func isNilPattern(_ pattern: Expr) -> Bool {
    pattern.kind == .nilLiteral || pattern.kind == .implicitMember("none")
  }

  private func withoutQuestionMark(_ pattern: Expr) -> Expr {
    if case .chained(let inner) = pattern.kind { inner } else { pattern }
  }

  private func requireExhaustive(_ arms: [[Expr]], over type: ValueType, at origin: Origin) throws {
    if arms.contains(where: { $0.isEmpty || $0.contains(.name("_")) }) { return }
    let covered = Set(
      arms.joined().map { pattern in
        if type.isOptional, isNilPattern(pattern) { return "nil" }
        switch withoutQuestionMark(pattern).kind {
        case .implicitMember(let name), .member(_, let name): return ".\(name)"
        case .bool(let value): return "\(value)"
        default: return ""
        }
      })
    var needed = type.withoutOptionals == .bool ? ["true", "false"] : ["default"]
    if let info = program.info(of: type.withoutOptionals), info.kind == .enumeration {
      needed = info.cases.map { ".\($0)" }
    }
    if type.isOptional { needed.append("nil") }
    guard let missing = needed.first(where: { !covered.contains($0) }) else { return }
    throw Diagnostic("this 'switch' is not exhaustive: it needs '\(missing)'", at: origin)
  }
}
