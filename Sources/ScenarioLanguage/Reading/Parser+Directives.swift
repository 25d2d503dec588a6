// The small grammars of `// step:`, `// expect:` and `// root:`.
extension Parser {
  mutating func parseStepAction() throws -> Step.Action {
    if sees("tap"), peek().kind == .stringStart {
      next()
      let label = try parsePlainString()
      _ = take(";")
      return .tap(label)
    }
    if sees("tap"), peek().matches("[") {
      next()
      next()
      let position = try parseCount()
      guard take("]") else { throw expected("']'") }
      _ = take(";")
      return .tapAt(position)
    }
    if sees("tap"), !peek().matches("."), !peek().matches("(") {
      next()
      throw expected("a label in quotes, as in tap \"Save\", or a position, as in tap [0]")
    }
    let statements = try parseStatements()
    guard !statements.isEmpty else { throw expected("a statement or 'tap'") }
    return .statements(statements)
  }

  mutating func parseClaim() throws -> Claim {
    let keyword = token
    switch try expectWord("a claim") {
    case "evaluated":
      return .evaluated(
        try commaSeparated {
          Claim.Count(view: try $0.parseViewName("a view's name"), runs: try $0.parseCount())
        })
    case "screen":
      return .screen(take("none") ? [] : try commaSeparated { try $0.parsePlainString() })
    case "stale": return .stale(try parseViewNames())
    case "reset": return .reset(try parseViewNames())
    case "commits": return .commits(try parseCount())
    case "compared": return .compared(try parseCount())
    default:
      let advice =
        Spelling.nearest(to: keyword.text, in: Claim.keywords).map { "did you mean '\($0)'?" }
        ?? "the claims are \(Claim.keywords.joined(separator: ", "))"
      throw Diagnostic("unknown claim \(keyword.spelling); \(advice)", at: keyword.origin)
    }
  }

  mutating func parseCount() throws -> Int {
    guard token.kind == .integer, let count = Int(token.text) else { throw expected("a count") }
    next()
    return count
  }

  private mutating func parseViewNames() throws -> [String] {
    if take("none") { return [] }
    return Set(try commaSeparated { try $0.parseViewName("a view's name or 'none'") }).sorted()
  }

  private mutating func parseViewName(_ what: String) throws -> String {
    var name = try expectName(what)
    while take(".") { name += "." + (try expectName(what)) }
    return name
  }

  private mutating func parsePlainString() throws -> String {
    guard token.kind == .stringStart else { throw expected("a string in quotes") }
    guard peek(2).kind == .stringEnd else {
      throw Diagnostic("a string in a directive cannot interpolate", at: token.origin)
    }
    defer { position += 3 }
    return peek().text
  }

  private mutating func commaSeparated<Item>(
    _ parse: (inout Parser) throws -> Item
  ) throws -> [Item] {
    var items: [Item] = []
    repeat { items.append(try parse(&self)) } while take(",") && token.kind != .end
    return items
  }
}
