/// What `#if` is answered from.
package struct BuildConditions: Equatable, Sendable, Codable {
  package enum Platform: String, CaseIterable, Sendable, Codable {
    case ios, macos
  }

  package var platform: Platform
  /// The names given with `-D`.
  package var flags: [String]

  package init(platform: Platform = .ios, flags: [String] = []) {
    self.platform = platform
    self.flags = flags
  }

  /// The tokens of the branches that are taken. `report` is told of a malformed directive.
  func select(from tokens: [Token], report: (Diagnostic) throws -> Void) rethrows -> [Token] {
    guard tokens.contains(where: { $0.matches("#if") }) else { return tokens }
    var open: [(isActive: Bool, wasTaken: Bool, origin: Origin)] = []
    var (kept, parser): ([Token], Parser) = ([], Parser(tokens))
    while parser.token.kind != .end {
      let token = parser.next()
      guard token.kind == .word, ["#if", "#elseif", "#else", "#endif"].contains(token.text) else {
        if open.last?.isActive ?? true { kept.append(token) }
        continue
      }
      if token.text == "#if" { open.append((false, open.last?.isActive == false, token.origin)) }
      guard let block = open.popLast() else {
        try report(Diagnostic("'\(token.text)' has no '#if'", at: token.origin))
        continue
      }
      guard token.text != "#endif" else { continue }
      let holds = token.text == "#else" || disjunction(&parser, depth: 0)
      open.append((holds && !block.wasTaken, holds || block.wasTaken, block.origin))
    }
    if let block = open.last {
      try report(Diagnostic("this '#if' has no '#endif'", at: block.origin))
    }
    return kept + [parser.token]
  }

  private func disjunction(_ parser: inout Parser, depth: Int) -> Bool {
    var holds = false
    repeat {
      var all = true
      repeat { all = operand(&parser, depth: depth) && all } while parser.take("&&")
      holds = holds || all
    } while parser.take("||")
    return holds
  }

  private func operand(_ parser: inout Parser, depth: Int) -> Bool {
    guard depth < Limits.nesting else { return false }
    if parser.take("!") { return !operand(&parser, depth: depth + 1) }
    if parser.take("(") {
      defer { _ = parser.take(")") }
      return disjunction(&parser, depth: depth + 1)
    }
    let name = parser.next().text
    guard parser.sees("("), !parser.token.startsLine else {
      return name == "true" || flags.contains(name)
    }
    let argument = parser.peek().text
    try? parser.skipBrackets()
    switch name {
    case "os": return argument == (platform == .ios ? "iOS" : "macOS")
    case "canImport":
      let missing = platform == .ios ? ["AppKit", "Cocoa"] : ["UIKit"]
      return !(missing + ["WatchKit", "Glibc", "Musl", "WinSDK"]).contains(argument)
    case "swift", "compiler": return argument != "<"
    case "arch": return argument == "arm64"
    default: return false
    }
  }
}
