// Operators, by precedence climbing, and the suffixes of an operand.
extension Parser {
  private static let assignments: [String: Operator?] = [
    "=": nil, "+=": .add, "-=": .subtract, "*=": .multiply, "/=": .divide, "%=": .remainder,
  ]

  mutating func parseExpr(_ loosest: Operator.Precedence = .assignment) throws -> Expr {
    let outer = deepest
    deepest = depth
    defer { deepest = max(outer, deepest) }
    return try nested { try $0.parseBinary(loosest) }
  }

  /// The operator that starts here, and its length in tokens. The lexer leaves each `>` alone.
  private var upcomingOperator: (text: String, length: Int) {
    var (text, length) = (token.text, 1)
    while peek(length - 1).matches(">"), peek(length).isOperator, !peek(length).followsSpace {
      text += peek(length).text
      length += 1
    }
    return (text, length)
  }

  mutating func takeOperator() -> String {
    let (text, length) = upcomingOperator
    position += length
    return text
  }

  /// How tightly the operator that continues the expression binds. In `a -b` none does.
  private var infixPrecedence: Operator.Precedence? {
    if sees("as") || sees("is") { return .casting }
    guard token.isOperator, !sees("->") else { return nil }
    if sees("?") { return .ternary }
    let (text, length) = upcomingOperator
    let canBePrefix = ["-", "!", "~", "&"].contains(text) || token.startsLine
    if canBePrefix, token.followsSpace, !peek(length).followsSpace { return nil }
    return Operator.Precedence(ofInfix: text)
  }

  private mutating func parseBinary(_ loosest: Operator.Precedence) throws -> Expr {
    var lhs = try parsePrefix()
    var previous: Operator.Precedence?
    while let level = infixPrecedence, level >= loosest {
      if level == previous, !level.chainsLeft {
        throw Diagnostic("'\(token.text)' cannot be chained; add parentheses", at: token.origin)
      }
      previous = level
      if level > .ternary { try deepen() }
      lhs = try parseRest(of: lhs, at: level)
    }
    return lhs
  }

  private mutating func parseRest(of lhs: Expr, at level: Operator.Precedence) throws -> Expr {
    let origin = token.origin
    if level == .casting {
      var word = next().text
      if !token.followsSpace, sees("?") || sees("!") { word += next().text }
      return Expr(.cast(lhs, word, try parseTypeSyntax()), at: origin)
    }
    let symbol = takeOperator()
    if level == .ternary {
      let yes = try parseExpr()
      try expect(":")
      return Expr(.ternary(lhs, yes, try parseExpr(.ternary)), at: lhs.origin)
    }
    if let combining = Self.assignments[symbol] {
      let assignment = Stmt(.assign(lhs, combining, try parseExpr()), at: lhs.origin)
      return Expr(.statement(assignment), at: lhs.origin)
    }
    let rhs = try nested { try $0.parseBinary(level == .coalescing ? level : level.tighter) }
    guard let known = Operator(rawValue: symbol) else {
      return Expr(.infix(symbol, lhs, rhs), at: origin)
    }
    return Expr(.binary(known, lhs, rhs), at: origin)
  }

  /// Whether a word that may also be a name stands before an operand.
  func seesKeywordPrefix(_ word: String) -> Bool {
    guard sees(word) else { return false }
    let operand = peek()
    if word == "await" { return operand.followsSpace || operand.matches("(") }
    return operand.isName && !operand.startsLine
  }

  private mutating func parsePrefix() throws -> Expr {
    let origin = token.origin
    if sees("-"), peek().kind == .integer || peek().kind == .decimal {
      next()
      return try parsePostfix(try parseNumber(sign: "-", at: origin))
    }
    if sees("try") || seesKeywordPrefix("await") || sees("let") || sees("var") {
      var word = next().text
      if word == "try", !token.followsSpace, sees("?") || sees("!") { word += next().text }
      let operand = try parseExpr(word == "let" || word == "var" ? .disjunction : .ternary)
      return Expr(.prefix(word, operand), at: origin)
    }
    if take("is") {
      return Expr(.prefix("is", Expr(.type(try parseTypeSyntax()), at: origin)), at: origin)
    }
    if ["consume", "copy", "each", "repeat", "unsafe", "discard"].contains(where: seesKeywordPrefix)
    {
      next()
      return try nested { try $0.parsePrefix() }
    }
    guard token.isOperator else { return try parsePostfix(try parsePrimary()) }
    let symbol = takeOperator()
    if sees(")") || sees(",") || sees("]") { return Expr(.name(symbol), at: origin) }
    return Expr(.prefix(symbol, try nested { try $0.parsePrefix() }), at: origin)
  }

  /// Whether an operator touches what is before it, and nothing after it.
  private var seesPostfixOperator: Bool {
    guard !token.followsSpace, token.isOperator else { return false }
    if sees("?") || sees("!") || (sees("??") && peek().matches(".") && !peek().followsSpace) {
      return true
    }
    guard sees("...") || (Operator(rawValue: token.text) == nil && !token.text.hasSuffix("="))
    else { return false }
    return peek().followsSpace || [")", "]", ",", ":", ";"].contains(where: peek().matches)
  }

  private mutating func parsePostfix(_ primary: Expr) throws -> Expr {
    var expr = primary
    while true {
      let isCall = (sees("(") && !token.startsLine) || seesTrailingClosure
      guard isCall || sees(".") || (sees("[") && !token.startsLine) || seesPostfixOperator else {
        return expr
      }
      // `Stack { … }` and `.padding()` are each one level, to whoever reads them.
      switch expr.kind {
      case .name where isCall, .member where isCall: break
      default: try deepen()
      }
      if take(".") {
        let origin = token.origin
        let name = token.kind == .integer ? next().text : try expectWord("a member name")
        expr = specialized(Expr(.member(expr, name), at: origin))
      } else if sees("(") {
        if skipArgumentLabels() { continue }
        next()
        let arguments = try list(until: ")") { try $0.parseArgument() }
        expr = Expr(.call(expr, arguments + (try parseTrailingClosures())), at: expr.origin)
      } else if isCall {
        expr = Expr(.call(expr, try parseTrailingClosures()), at: expr.origin)
      } else if sees("[") {
        let origin = next().origin
        let indices = try list(until: "]") { try $0.parseArgument() }
        let isPlain = indices.count == 1 && indices[0].label == nil
        expr = Expr(
          isPlain ? .element(expr, indices[0].value) : .subscripted(expr, indices), at: origin)
      } else {
        let mark = next()
        if mark.text == "??" { expr = Expr(.chained(expr), at: mark.origin) }
        let kind: Expr.Kind =
          mark.text == "!"
          ? .forced(expr) : mark.text.hasPrefix("?") ? .chained(expr) : .postfix(expr, mark.text)
        expr = Expr(kind, at: mark.origin)
      }
    }
  }

  /// Passes over the labels of `save(_:to:)`, which names a function without calling it.
  private mutating func skipArgumentLabels() -> Bool {
    var ahead = 1
    while peek(ahead).isWord, peek(ahead + 1).matches(":") { ahead += 2 }
    guard ahead > 1, peek(ahead).matches(")") else { return false }
    position += ahead + 1
    return true
  }

  private var seesTrailingClosure: Bool {
    guard sees("{"), !seesObserver else { return false }
    guard !allowsTrailingClosure else { return true }
    // In a condition, a brace is the block's unless the condition plainly goes on after its match.
    guard !peek().startsLine, let length = bracketedLength else { return false }
    let after = peek(length)
    return after.matches("{") || after.matches(",")
      || (!after.startsLine && (after.matches(".") || after.isOperator))
  }

  private mutating func parseTrailingClosures() throws -> [Argument] {
    guard seesTrailingClosure else { return [] }
    var arguments = [Argument(nil, try parseClosure(), isTrailing: true)]
    while token.isWord, !sees("default"), peek().matches(":"), peek(2).matches("{") {
      let label = next().text
      next()
      arguments.append(Argument(label, try parseClosure(), isTrailing: true))
    }
    return arguments
  }

  mutating func parseArgument() throws -> Argument {
    var label: String?
    if token.isWord, peek().matches(":") {
      label = next().text
      next()
    }
    return Argument(label, try parseExpr())
  }
}
