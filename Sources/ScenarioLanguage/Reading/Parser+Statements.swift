extension Parser {
  private static let refusedStatements: [String: String] = [
    "for": "a 'for' loop", "while": "a 'while' loop", "repeat": "a 'repeat' loop",
    "guard": "'guard'", "do": "'do'", "defer": "'defer'", "throw": "'throw'",
    "continue": "'continue'", "fallthrough": "'fallthrough'", "func": "a local function",
    "struct": "a local type", "class": "a local type", "enum": "a local type",
    "break": "'break' anywhere but at the end of a case",
  ]

  private static let assignments: [String: Operator?] = [
    "=": nil, "+=": .add, "-=": .subtract, "*=": .multiply, "/=": .divide, "%=": .remainder,
  ]

  mutating func parseBlock() throws -> [Stmt] {
    let opening = token.origin
    try expect("{")
    let body = try parseStatements()
    try closeBrace(openedAt: opening)
    return body
  }

  mutating func parseStatements(inCase: Bool = false) throws -> [Stmt] {
    let outer = allowsTrailingClosure
    allowsTrailingClosure = true
    defer { allowsTrailingClosure = outer }
    var statements: [Stmt] = []
    while token.kind != .end, !sees("}") {
      if take(";") { continue }
      if inCase, sees("case") || sees("default") || sees("break") { break }
      statements.append(try parseStatement())
      try expectSeparator()
    }
    return statements
  }

  private mutating func parseStatement() throws -> Stmt {
    let origin = token.origin
    if token.kind == .word, let construct = Self.refusedStatements[token.text] {
      throw unsupported(construct)
    }
    if sees("let") || sees("var") { return Stmt(try parseLocal(), at: origin) }
    if sees("if") { return try nested { try $0.parseIf() } }
    if sees("switch") { return try nested { try $0.parseSwitch() } }
    if take("return") {
      let isBare = ["}", ";", "case", "default"].contains(where: sees) || token.kind == .end
      return Stmt(.exit(isBare ? nil : try parseExpr()), at: origin)
    }
    let target = try parseExpr()
    guard token.kind == .symbol, let symbol = Self.assignments[token.text] else {
      return Stmt(.expression(target), at: origin)
    }
    next()
    return Stmt(.assign(target, symbol, try parseExpr()), at: origin)
  }

  private mutating func parseLocal() throws -> Stmt.Kind {
    let isMutable = next().text == "var"
    if sees("(") { throw unsupported("a tuple") }
    let name = try expectName("a name")
    let type = take(":") ? try parseTypeSyntax() : nil
    guard take("=") else { throw unsupported("a local without an initial value") }
    return .declare(name: name, isMutable: isMutable, type: type, value: try parseExpr())
  }

  private mutating func parseIf() throws -> Stmt {
    let origin = next().origin
    var conditions: [Condition] = []
    repeat { conditions.append(try parseCondition()) } while take(",") && !sees("{")
    let then = try parseBlock()
    var otherwise: [Stmt]?
    if take("else") { otherwise = sees("if") ? [try parseStatement()] : try parseBlock() }
    return Stmt(.conditional(conditions, then: then, otherwise: otherwise), at: origin)
  }

  private mutating func parseCondition() throws -> Condition {
    if sees("case") || sees("var") { throw unsupported("'if \(token.text)'") }
    guard take("let") else { return Condition(try parseSubject()) }
    let origin = token.origin
    let name = try expectName("a name")
    return Condition(take("=") ? try parseSubject() : Expr(.name(name), at: origin), binding: name)
  }

  private mutating func parseSubject() throws -> Expr {
    allowsTrailingClosure = false
    defer { allowsTrailingClosure = true }
    return try parseExpr()
  }

  private mutating func parseSwitch() throws -> Stmt {
    let origin = next().origin
    let subject = try parseSubject()
    let opening = token.origin
    try expect("{")
    var cases: [SwitchCase] = []
    while !sees("}"), token.kind != .end {
      guard cases.last?.patterns.isEmpty != true else { throw expected("'}' after 'default'") }
      var patterns: [Expr] = []
      if !take("default") {
        try expect("case")
        repeat {
          if sees("let") || sees("var") { throw unsupported("a binding pattern") }
          patterns.append(try parseExpr())
        } while take(",")
        if sees("where") { throw unsupported("a 'where' clause") }
      }
      try expect(":")
      cases.append(SwitchCase(patterns, try parseStatements(inCase: true)))
      _ = take("break")
      _ = take(";")
    }
    try closeBrace(openedAt: opening)
    return Stmt(.selection(subject, cases), at: origin)
  }
}
