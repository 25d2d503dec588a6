extension Parser {
  mutating func parseExpr() throws -> Expr {
    let outer = deepest
    deepest = depth
    defer { deepest = max(outer, deepest) }
    return try nested { parser in
      let test = try parser.parseBinary(.disjunction)
      guard parser.take("?") else { return test }
      let yes = try parser.parseExpr()
      try parser.expect(":")
      return Expr(.ternary(test, yes, try parser.parseExpr()), at: test.origin)
    }
  }

  /// The operator that continues the expression. In `a -b` the minus starts a new one.
  private func infixOperator() throws -> Operator? {
    if sees("as") || sees("is") { throw unsupported("a cast ('\(token.text)')") }
    guard token.kind == .symbol else { return nil }
    if ["&", "|", "^", "<<"].contains(token.text) || (sees(">") && peek().matches(">")) {
      throw unsupported("a bitwise or wrapping operator")
    }
    if sees("-"), token.followsSpace, !peek().followsSpace { return nil }
    return Operator(rawValue: token.text)
  }

  private mutating func parseBinary(_ loosest: Operator.Precedence) throws -> Expr {
    var lhs = try parsePrefix()
    var previous: Operator.Precedence?
    while let symbol = try infixOperator(), symbol.precedence >= loosest {
      let level = symbol.precedence
      if level == previous, !level.chainsLeft {
        throw Diagnostic(
          "'\(symbol.rawValue)' cannot be chained; add parentheses", at: token.origin)
      }
      try deepen()
      let origin = next().origin
      let rhs = try nested { try $0.parseBinary(level == .coalescing ? level : level.tighter) }
      lhs = Expr(.binary(symbol, lhs, rhs), at: origin)
      previous = level
    }
    return lhs
  }

  private mutating func parsePrefix() throws -> Expr {
    let origin = token.origin
    if sees("-"), peek().kind == .integer || peek().kind == .decimal {
      next()
      return try parsePostfix(try parseNumber(sign: "-", at: origin))
    }
    // `await` and `try` are read so that a `.task` can be passed over; the checker refuses them.
    guard sees("-") || sees("!") || sees("+") || sees("await") || sees("try") else {
      return try parsePostfix(try parsePrimary())
    }
    var symbol = next().text
    if symbol == "try", !token.followsSpace, sees("?") || sees("!") { symbol += next().text }
    return Expr(.prefix(symbol, try nested { try $0.parsePrefix() }), at: origin)
  }

  private mutating func parsePostfix(_ primary: Expr) throws -> Expr {
    var expr = primary
    while true {
      let isCall = (sees("(") && !token.startsLine) || seesTrailingClosure
      let isSuffix =
        sees(".") || (sees("[") && !token.startsLine)
        || (!token.followsSpace && (sees("?") || sees("!")))
      guard isCall || isSuffix else { return expr }
      // `Stack { … }` and `.padding()` are each one level, to whoever reads them.
      switch expr.kind {
      case .name where isCall, .member where isCall: break
      default: try deepen()
      }
      if take(".") {
        let origin = token.origin
        if token.kind == .integer { throw unsupported("a tuple") }
        expr = Expr(.member(expr, try expectWord("a member name")), at: origin)
      } else if sees("(") {
        next()
        let arguments = try list(until: ")") { try $0.parseArgument() }
        expr = Expr(.call(expr, arguments + (try parseTrailingClosures())), at: expr.origin)
      } else if seesTrailingClosure {
        expr = Expr(.call(expr, try parseTrailingClosures()), at: expr.origin)
      } else if sees("[") {
        let origin = next().origin
        let indices = try list(until: "]") { try $0.parseExpr() }
        guard indices.count == 1 else { throw Diagnostic("expected one index", at: origin) }
        expr = Expr(.element(expr, indices[0]), at: origin)
      } else {
        let mark = next()
        expr = Expr(mark.text == "?" ? .chained(expr) : .forced(expr), at: mark.origin)
      }
    }
  }

  private var seesTrailingClosure: Bool { allowsTrailingClosure && sees("{") && !seesObserver }

  private mutating func parseTrailingClosures() throws -> [Argument] {
    guard seesTrailingClosure else { return [] }
    var arguments = [Argument(nil, try parseClosure(), isTrailing: true)]
    while token.isName, peek().matches(":"), peek(2).matches("{") {
      let label = next().text
      next()
      arguments.append(Argument(label, try parseClosure(), isTrailing: true))
    }
    return arguments
  }

  private mutating func parseArgument() throws -> Argument {
    var label: String?
    if token.kind == .word || token.kind == .escapedWord, peek().matches(":") {
      label = next().text
      next()
    }
    if sees("&") { throw unsupported("an 'inout' argument") }
    return Argument(label, try parseExpr())
  }

  private mutating func parsePrimary() throws -> Expr {
    let origin = token.origin
    if token.kind == .integer || token.kind == .decimal { return try parseNumber(at: origin) }
    if token.kind == .stringStart { return try parseString() }
    if token.isName { return try parseName() }
    if sees("true") || sees("false") { return Expr(.bool(next().text == "true"), at: origin) }
    if take("nil") { return Expr(.nilLiteral, at: origin) }
    if take(".") { return Expr(.implicitMember(try expectWord("a member name")), at: origin) }
    if sees("{") { return try parseClosure() }
    if take("\\") { return try parseKeyPath(at: origin) }
    if take("[") {
      let elements = try list(until: "]") { parser in
        let element = parser.sees(":") ? nil : try parser.parseExpr()
        guard let element, !parser.sees(":") else { throw parser.unsupported("a dictionary") }
        return element
      }
      return Expr(.array(elements), at: origin)
    }
    if take("(") {
      let items = try list(until: ")") { try $0.parseArgument() }
      guard items.count == 1, items[0].label == nil else {
        throw Diagnostic.unsupported("a tuple", at: origin)
      }
      return items[0].value
    }
    if sees("#") { throw unsupported("'#\(peek().text)'") }
    if sees("@") { throw unsupported("'@\(peek().text)' on a local") }
    if sees("if") || sees("switch") { throw unsupported("'\(token.text)' as an expression") }
    if sees("super") { throw unsupported("inheritance") }
    if sees("..<") || sees("...") { throw unsupported("a one-sided range") }
    throw expected("an expression")
  }

  private mutating func parseName() throws -> Expr {
    let name = next()
    if name.text.first?.isUppercase == true, sees("<"), !token.followsSpace, peek(2).matches(">") {
      throw Diagnostic.unsupported("the generic type '\(name.text)'", at: name.origin)
    }
    return Expr(.name(name.text), at: name.origin)
  }

  private mutating func parseKeyPath(at origin: Origin) throws -> Expr {
    // The root type of `\Item.id` is implied by where the key path is used.
    if token.isName { next() }
    var names: [String] = []
    while take(".") {
      try deepen()
      names.append(try expectWord("a property name"))
    }
    guard !names.isEmpty else { throw expected("a key path") }
    return Expr(.keyPath(names), at: origin)
  }

  private mutating func parseNumber(sign: String = "", at origin: Origin) throws -> Expr {
    let number = next()
    let shown = sign + number.text.prefix(40)
    if number.kind == .decimal {
      guard let value = Double(sign + number.text), value.isFinite else {
        throw Diagnostic("'\(shown)' is not a valid Double", at: origin)
      }
      return Expr(.double(value), at: origin)
    }
    let radix = ["0x": 16, "0o": 8, "0b": 2][String(number.text.prefix(2))]
    guard let value = Int(sign + number.text.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10)
    else {
      let problem = number.text.allSatisfy(\.isNumber) ? "overflows Int" : "is not a valid Int"
      throw Diagnostic("'\(shown)' \(problem)", at: origin)
    }
    return Expr(.int(value), at: origin)
  }

  mutating func parseString() throws -> Expr {
    let origin = next().origin
    let outer = allowsTrailingClosure
    allowsTrailingClosure = true
    defer { allowsTrailingClosure = outer }
    var parts: [StringPart] = []
    while true {
      let piece = next()
      if piece.kind == .stringText {
        if !piece.text.isEmpty { parts.append(.text(piece.text)) }
      } else if piece.kind == .interpolationStart {
        parts.append(.value(try parseExpr()))
        if sees(",") { throw unsupported("an interpolation with a format") }
        guard token.kind == .interpolationEnd else { throw expected("')'") }
        next()
      } else {
        return Expr(.string(parts), at: origin)
      }
    }
  }

  private mutating func parseClosure() throws -> Expr {
    let origin = next().origin
    var closure = ClosureSyntax(body: [])
    if seesClosureSignature {
      while take("@") { next() }
      if take("[") { closure.captures = try list(until: "]") { try $0.parseCapture() } }
      if take("(") {
        closure.parameters = try list(until: ")") { parser in
          let name = try parser.expectName("a parameter name")
          return .init(name: name, type: parser.take(":") ? try parser.parseTypeSyntax() : nil)
        }
      } else if token.isName {
        repeat {
          closure.parameters.append(.init(name: try expectName("a parameter")))
        } while take(",")
      }
      if take("->") { closure.result = try parseTypeSyntax() }
      try expect("in")
    }
    closure.body = try parseStatements()
    try closeBrace(openedAt: origin)
    return Expr(.closure(closure), at: origin)
  }

  /// Looks ahead for an `in` that comes before anything that only a statement can hold.
  private var seesClosureSignature: Bool {
    var open = 0
    for token in tokens[position...] {
      if token.kind == .end || token.matches("{") || token.matches("}") { return false }
      if token.matches("(") || token.matches("[") {
        open += 1
      } else if token.matches(")") || token.matches("]") {
        open -= 1
      } else if open == 0, !token.isName, ![",", "->", "?", "@"].contains(where: token.matches) {
        return token.matches("in")
      }
    }
    return false
  }

  private mutating func parseCapture() throws -> ClosureSyntax.Capture {
    let ownership = (sees("weak") || sees("unowned")) && peek().isName ? next().text : nil
    let origin = token.origin
    let name = try expectName("a name to capture")
    let value = take("=") ? try parseExpr() : Expr(.name(name), at: origin)
    return ClosureSyntax.Capture(name, value, ownership: ownership)
  }
}
