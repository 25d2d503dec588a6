/// A recursive-descent parser for the scenario subset of Swift.
///
/// It knows enough of the rest of Swift to refuse a construct by name.
struct Parser {
  let tokens: [Token]
  var position: Int = 0
  /// False in the condition of an `if`, where a brace opens the block.
  var allowsTrailingClosure: Bool = true
  /// Levels of syntax open around the current token.
  var depth: Int = 0
  /// The deepest level that the expression being parsed has reached.
  var deepest: Int = 0

  init(_ tokens: [Token]) {
    self.tokens = tokens
  }

  /// Reads a whole file, without checking its types.
  static func parse(_ file: SourceFile) throws -> (scenario: Scenario, warnings: [Diagnostic]) {
    guard file.bytes.count <= Limits.fileBytes else { throw SourceFile.tooLarge }
    // A later format may hold anything, so its version is looked for before anything else.
    try DirectiveReader.refuseLaterFormat(in: file)
    let lexer = try Lexer(file.bytes)
    var parser = Parser(lexer.tokens)
    var reader = DirectiveReader(Scenario(declarations: try parser.parseFile()))
    for comment in lexer.comments { try reader.read(comment) }
    reader.scenario.file = file
    return (reader.scenario, reader.warnings)
  }

  var token: Token { tokens[position] }

  func peek(_ ahead: Int = 1) -> Token { tokens[min(position + ahead, tokens.count - 1)] }

  @discardableResult
  mutating func next() -> Token {
    defer { if position < tokens.count - 1 { position += 1 } }
    return token
  }

  func sees(_ spelling: String) -> Bool { tokens[position].matches(spelling) }

  mutating func take(_ spelling: String) -> Bool {
    guard sees(spelling) else { return false }
    next()
    return true
  }

  mutating func expect(_ spelling: String) throws {
    guard take(spelling) else { throw expected("'\(spelling)'") }
  }

  mutating func expectName(_ what: String) throws -> String {
    guard token.isName else { throw expected(what) }
    return next().text
  }

  /// After a dot or before a colon, a keyword is a name too.
  mutating func expectWord(_ what: String) throws -> String {
    guard token.kind == .word || token.kind == .escapedWord else { throw expected(what) }
    return next().text
  }

  func expected(_ what: String) -> Diagnostic {
    Diagnostic("expected \(what), found \(token.spelling)", at: token.origin)
  }

  func unsupported(_ construct: String, _ advice: String = "") -> Diagnostic {
    .unsupported(construct, advice, at: token.origin)
  }

  static func tooDeep(at origin: Origin) -> Diagnostic {
    Diagnostic("this is nested more than \(Limits.nesting) levels deep", at: origin)
  }

  /// Parses something one level further in.
  mutating func nested<Node>(_ parse: (inout Parser) throws -> Node) throws -> Node {
    depth += 1
    defer { depth -= 1 }
    deepest = max(deepest, depth)
    guard depth <= Limits.nesting else { throw Self.tooDeep(at: token.origin) }
    return try parse(&self)
  }

  /// Accounts for a node wrapped around what is already parsed, as in `a + b + c` or `a.b.c`.
  mutating func deepen() throws {
    deepest += 1
    guard deepest <= Limits.nesting else { throw Self.tooDeep(at: token.origin) }
  }

  /// Items separated by commas, up to and including `closing`.
  mutating func list<Item>(
    until closing: String, _ parse: (inout Parser) throws -> Item
  ) throws -> [Item] {
    let outer = allowsTrailingClosure
    allowsTrailingClosure = true
    defer { allowsTrailingClosure = outer }
    var items: [Item] = []
    while !take(closing) {
      items.append(try parse(&self))
      guard take(",") || sees(closing) else { throw expected("',' or '\(closing)'") }
    }
    return items
  }

  mutating func expectSeparator() throws {
    guard sees(";") || sees("}") || token.startsLine || sees("case") || sees("default") else {
      throw expected("a new line or ';'")
    }
  }

  mutating func closeBrace(openedAt opening: Origin) throws {
    guard token.kind != .end else { throw Diagnostic("this '{' is never closed", at: opening) }
    try expect("}")
  }
}
