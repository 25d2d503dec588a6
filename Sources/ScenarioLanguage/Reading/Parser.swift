/// A recursive-descent parser for Swift, with a file for each family of the grammar.
///
/// A scenario stops at its first error. An app goes on from the next declaration.
struct Parser {
  var tokens: [Token] { didSet { closers = Self.closers(in: tokens) } }
  /// For each opening bracket that is closed, where.
  private var closers: [Int: Int]
  var position: Int = 0
  /// False in the condition of an `if`, where a brace opens the block.
  var allowsTrailingClosure: Bool = true
  /// Levels of syntax open around the current token.
  var depth: Int = 0
  /// The deepest level that the expression being parsed has reached.
  var deepest: Int = 0

  let dialect: Dialect
  /// Where it had to recover.
  var unread: [Diagnostic] = []
  var imports: [Import] = []
  /// Nil unless someone asks for them.
  var weights: Weights?
  /// The lines of each declaration at the top of the file.
  var extents: [ClosedRange<Int>] = []

  init(_ tokens: [Token], dialect: Dialect = .scenario) {
    self.tokens = tokens.withoutModuleSelectors
    self.dialect = dialect
    closers = Self.closers(in: self.tokens)
  }

  private static func closers(in tokens: [Token]) -> [Int: Int] {
    var closers: [Int: Int] = [:]
    var parentheses: [Int] = []
    var squares: [Int] = []
    var braces: [Int] = []
    for (index, token) in tokens.enumerated() where token.kind == .symbol {
      var opener: Int?
      switch token.text {
      case "(": parentheses.append(index)
      case "[": squares.append(index)
      case "{": braces.append(index)
      case ")": opener = parentheses.popLast()
      case "]": opener = squares.popLast()
      case "}": opener = braces.popLast()
      default: break
      }
      if let opener { closers[opener] = index }
    }
    return closers
  }

  /// Reads a whole file, without checking its types.
  static func parse(_ file: SourceFile) throws -> (scenario: Scenario, warnings: [Diagnostic]) {
    guard file.bytes.count <= Limits.fileBytes else { throw SourceFile.tooLarge }
    // A later format may hold anything, so its version is looked for before anything else.
    try DirectiveReader.refuseLaterFormat(in: file)
    let lexer = try Lexer(file.bytes)
    var parser = Parser(try BuildConditions().select(from: lexer.tokens) { throw $0 })
    var reader = DirectiveReader(Scenario(declarations: try parser.parseFile()))
    for comment in lexer.comments { try reader.read(comment) }
    reader.scenario.file = file
    reader.scenario.importsEquatable = parser.imports.contains { $0.module == "Equatable" }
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
    let message = token.kind == .invalid ? token.text : "expected \(what), found \(token.spelling)"
    return Diagnostic(message, at: token.origin)
  }

  /// What `parse` gives; or nil, with nothing taken, if it gives nothing or fails.
  mutating func attempt<Node>(_ parse: (inout Parser) throws -> Node?) -> Node? {
    let start = (position, deepest)
    if let node = try? parse(&self) { return node }
    (position, deepest) = start
    return nil
  }

  /// How many tokens there are from the bracket here to its match, inclusive.
  var bracketedLength: Int? { closers[position].map { $0 - position + 1 } }

  /// Takes the brace that opens some statements. In an app, one that is never closed is refused at
  /// once, or each such function would be read to the end of its file.
  mutating func openBrace() throws {
    if dialect.recovers, sees("{"), bracketedLength == nil { throw neverClosed(token.origin) }
    try expect("{")
  }

  func neverClosed(_ brace: Origin) -> Diagnostic {
    Diagnostic("this '{' is never closed", at: brace)
  }

  mutating func skipBrackets() throws {
    guard let length = bracketedLength else {
      throw Diagnostic("this '\(token.text)' is never closed", at: token.origin)
    }
    position += length
  }

  /// An app's long chains are read, though a scenario's would be refused.

  static func tooDeep(at origin: Origin) -> Diagnostic {
    Diagnostic("this is nested more than \(Limits.nesting) levels deep", at: origin)
  }

  /// Parses something one level further in.
  mutating func nested<Node>(_ parse: (inout Parser) throws -> Node, isCounted: Bool = true) throws
    -> Node
  {
    guard isCounted else { return try parse(&self) }
    depth += 1
    defer { depth -= 1 }
    deepest = max(deepest, depth)
    guard depth <= dialect.nestingLimit else { throw Self.tooDeep(at: token.origin) }
    return try parse(&self)
  }

  /// Accounts for a node wrapped around what is already parsed, as in `a + b + c` or `a.b.c`.
  mutating func deepen() throws {
    deepest += 1
    guard deepest <= dialect.nestingLimit else { throw Self.tooDeep(at: token.origin) }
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
    guard token.kind != .end else { throw neverClosed(opening) }
    try expect("}")
  }
}
