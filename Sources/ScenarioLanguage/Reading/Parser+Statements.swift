// Statements, conditions and patterns.
extension Parser {
  mutating func parseBlock() throws -> [Stmt] {
    let opening = token.origin
    try openBrace()
    let body = try parseStatements()
    try closeBrace(openedAt: opening)
    return body
  }

  private var seesCase: Bool {
    sees("case") || sees("default") || (sees("@") && peek().matches("unknown"))
  }

  mutating func parseStatements(inCase: Bool = false) throws -> [Stmt] {
    let outer = allowsTrailingClosure
    allowsTrailingClosure = true
    defer { allowsTrailingClosure = outer }
    var statements: [Stmt] = []
    while token.kind != .end, !sees("}") {
      if take(";") { continue }
      if inCase, seesCase { break }
      if seesDeclaration || sees("#warning") {
        statements += try nested({ try $0.parseLocals() }, isCounted: !sees("let") && !sees("var"))
      } else {
        statements.append(try parseStatement())
      }
      try expectSeparator()
    }
    return statements
  }

  mutating func parseStatement() throws -> Stmt {
    let origin = token.origin
    if token.kind == .word, let kind = try parseControlFlow() { return Stmt(kind, at: origin) }
    // `try x = f()` assigns, and `try` covers the whole of it.
    let start = position
    while sees("try") || seesKeywordPrefix("await") { next() }
    let words = tokens[start..<position].map(\.text)
    if !words.isEmpty, !token.followsSpace { position = start }
    let marks = position == start ? [] : words.reversed()
    func marked(_ value: Expr) -> Expr { marks.reduce(value) { Expr(.prefix($1, $0), at: origin) } }
    let value = try parseExpr()
    guard case .statement(let inner) = value.kind,
      case .assign(let target, let symbol, let assigned) = inner.kind
    else { return Stmt(.expression(marked(value)), at: origin) }
    return Stmt(.assign(target, symbol, marked(assigned)), at: origin)
  }

  private mutating func parseControlFlow() throws -> Stmt.Kind? {
    switch token.text {
    case "if": return try nested { try $0.parseIf().kind }
    case "switch": return try nested { try $0.parseSwitch().kind }
    case "for": return try nested { try $0.parseFor() }
    case "do": return try nested { try $0.parseDo() }
    case "guard":
      next()
      let conditions = try parseConditions()
      try expect("else")
      return .guarded(conditions, otherwise: try parseNestedBlock())
    case "while":
      next()
      return .whileLoop(try parseConditions(), body: try parseNestedBlock())
    case "repeat" where peek().matches("{"):
      next()
      let body = try parseNestedBlock()
      try expect("while")
      return .repeatLoop(body: body, try parseExpr())
    case "defer":
      next()
      return .deferred(try parseNestedBlock())
    case "throw":
      next()
      return .raise(try parseExpr())
    case "break", "continue", "fallthrough":
      let jump = Stmt.Jump(rawValue: next().text) ?? .leave
      return .jump(jump, label: token.isName && !token.startsLine ? next().text : nil)
    case "return":
      next()
      let enders = ["}", ";", "let", "var", "guard", "for", "while", "func", "return", "do"]
      let isBare = enders.contains(where: sees) || seesCase || token.kind == .end
      return .exit(isBare ? nil : try parseExpr())
    case "yield" where seesKeywordPrefix("yield") || peek().matches("&") || peek().startsLiteral:
      next()
      return .exit(try parseExpr())
    default:
      let loops = ["for", "while", "repeat", "switch", "if", "do"]
      guard token.isName, peek().matches(":"), loops.contains(where: peek(2).matches) else {
        return nil
      }
      let label = next().text
      next()
      return .labelled(label, try parseStatement())
    }
  }

  private mutating func parseNestedBlock() throws -> [Stmt] { try nested { try $0.parseBlock() } }

  private mutating func parseLocals() throws -> [Stmt] {
    let origin = token.origin
    if sees("let") || sees("var"), peek().matches("(") {
      let start = position
      let pattern = Expr(.prefix(next().text, try parsePattern()), at: origin)
      if take("=") {
        return [Stmt(.destructure(pattern: pattern, value: try parseExpr()), at: origin)]
      }
      position = start
    }
    return try parseDeclarations().map { declaration in
      guard let local = declaration.property, let value = local.initial, local.heading == Heading(),
        local.getter == nil, !local.hasObservers
      else { return Stmt(.local(declaration), at: origin) }
      return Stmt(
        .declare(name: local.name, isMutable: local.isMutable, type: local.type, value: value),
        at: origin)
    }
  }

  // MARK: Branches

  mutating func parseIf() throws -> Stmt {
    let origin = next().origin
    let conditions = try parseConditions()
    let then = try parseBlock()
    var otherwise: [Stmt]?
    if take("else") { otherwise = sees("if") ? [try parseStatement()] : try parseBlock() }
    return Stmt(.conditional(conditions, then: then, otherwise: otherwise), at: origin)
  }

  private mutating func parseConditions() throws -> [Condition] {
    var conditions: [Condition] = []
    repeat {
      conditions.append(try parseCondition())
    } while take(",") && !sees("{") && !sees("else")
    return conditions
  }

  private mutating func parseCondition() throws -> Condition {
    guard sees("case") || sees("let") || sees("var") else { return Condition(try parseSubject()) }
    let keyword = next()
    let target = try parsePattern()
    let type = take(":") ? try parseTypeSyntax() : nil
    guard sees("=") || target.identifier != nil else { throw expected("'='") }
    var condition = Condition(take("=") ? try parseSubject() : target)
    condition.type = type
    if keyword.text == "case" {
      condition.pattern = target
    } else if keyword.text == "let", let name = target.identifier {
      condition.binding = name
    } else {
      let present = Expr(.chained(target), at: target.origin)
      condition.pattern = Expr(.prefix(keyword.text, present), at: keyword.origin)
    }
    return condition
  }

  /// An expression that a block follows.
  private mutating func parseSubject(_ loosest: Operator.Precedence = .ternary) throws -> Expr {
    let outer = allowsTrailingClosure
    allowsTrailingClosure = false
    defer { allowsTrailingClosure = outer }
    return try parseExpr(loosest)
  }

  private mutating func parsePattern() throws -> Expr { try parseSubject(.disjunction) }

  private mutating func parseWhere(after pattern: Expr) throws -> Expr {
    take("where") ? Expr(.infix("where", pattern, try parseSubject()), at: pattern.origin) : pattern
  }

  private mutating func parsePatterns() throws -> [Expr] {
    var patterns: [Expr] = []
    repeat { patterns.append(try parseWhere(after: try parsePattern())) } while take(",")
    return patterns
  }

  mutating func parseSwitch() throws -> Stmt {
    let origin = next().origin
    let subject = try parseSubject()
    let opening = token.origin
    try expect("{")
    var cases: [SwitchCase] = []
    while !sees("}"), token.kind != .end {
      if sees("@") { _ = try parseAttribute() }
      guard sees("case") || sees("default") else { throw expected("'case'") }
      guard cases.last?.patterns.isEmpty != true else { throw expected("'}' after 'default'") }
      let patterns = next().text == "case" ? try parsePatterns() : []
      try expect(":")
      var body = try parseStatements(inCase: true)
      while body.last?.kind == .jump(.leave, label: nil) { body.removeLast() }
      cases.append(SwitchCase(patterns, body))
    }
    try closeBrace(openedAt: opening)
    return Stmt(.selection(subject, cases), at: origin)
  }

  private mutating func parseFor() throws -> Stmt.Kind {
    let origin = next().origin
    _ = take("try")
    let isAwaited = take("await")
    let binds = !take("case") && !sees("var")
    var pattern = try parsePattern()
    if binds { pattern = Expr(.prefix("let", pattern), at: origin) }
    if take(":") { _ = try parseTypeSyntax() }
    try expect("in")
    let sequence = try parseSubject()
    return .forLoop(
      pattern: try parseWhere(after: pattern), sequence: sequence, isAwaited: isAwaited,
      body: try parseBlock())
  }

  private mutating func parseDo() throws -> Stmt.Kind {
    next()
    _ = try parseEffects()
    let body = try parseBlock()
    var catches: [SwitchCase] = []
    while sees("catch") {
      let origin = next().origin
      let implied = Expr(.prefix("let", Expr(.name("error"), at: origin)), at: origin)
      let patterns =
        sees("{") ? [] : sees("where") ? [try parseWhere(after: implied)] : try parsePatterns()
      catches.append(SwitchCase(patterns, try parseBlock()))
    }
    return .attempt(body, catches: catches)
  }
}
