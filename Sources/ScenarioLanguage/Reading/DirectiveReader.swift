/// Reads the directives out of a file's comments, and refuses near misses.
struct DirectiveReader {
  var scenario: Scenario
  private(set) var warnings: [Diagnostic] = []
  private var seen: Set<String> = []

  private static let keywords: [String] = [
    "format", "title", "source", "root", "profiles", "viewport", "invariant", "hazard", "fault",
    "seed", "step", "expect",
  ]

  /// English words one letter from a keyword, which may well start an ordinary comment.
  private static let ordinaryWords: Set<String> = [
    "need", "feed", "speed", "seen", "see", "seek", "send", "stop", "stem", "boot", "foot", "room",
    "tile", "formal", "vault", "except",
  ]

  init(_ scenario: Scenario) {
    self.scenario = scenario
  }

  static func refuseLaterFormat(in file: SourceFile) throws {
    for (index, line) in file.lines.prefix(20).enumerated() where line.hasPrefix("//") {
      let comment = Cursor(line.dropFirst(2), at: Origin(line: Int32(index + 1), column: 3))
      guard let parts = Parts(comment), parts.word == "format", parts.hasColon else { continue }
      try checkFormat(parts.rest)
    }
  }

  private static func checkFormat(_ value: Cursor) throws {
    let version = try value.parse { try $0.parseCount() }
    guard version != Scenario.format else { return }
    let advice = version > Scenario.format ? "; a later release wrote it" : ""
    throw Diagnostic(
      "this file is in format \(version), and only format \(Scenario.format) is known\(advice)",
      at: value.origin)
  }

  mutating func read(_ comment: SourceComment) throws {
    guard let parts = Parts(Cursor(comment.text[...], at: comment.origin)) else { return }
    let keyword = parts.word.lowercased()
    if comment.isBlock || comment.isInsideDeclaration {
      guard parts.hasColon, readsAsDirective(keyword, parts.rest) else { return }
      let place = comment.isBlock ? "a block comment" : "a declaration"
      warnings.append(
        Diagnostic("'\(parts.word):' inside \(place) is only a comment", at: parts.origin))
    } else if !Self.keywords.contains(parts.word), isProse(keyword, parts) {
      return
    } else if Self.keywords.contains(keyword), parts.hasColon {
      try apply(keyword, parts)
      // Another directive may follow on the same line.
      guard !["title", "source", "seed", "invariant", "hazard", "fault"].contains(keyword) else {
        return
      }
      for trailing in parts.rest.comments { try read(trailing) }
    } else if let meant = nearMiss(keyword, parts) {
      throw Diagnostic(
        "'\(parts.word)' does not start a directive here; write '// \(meant): …', or reword "
          + "the comment", at: parts.origin)
    }
  }

  /// Whether a comment that does not spell a keyword exactly is a sentence, as `Profile: the user's page` is.
  private func isProse(_ word: String, _ parts: Parts) -> Bool {
    let words = parts.rest.text.split(whereSeparator: \.isWhitespace).map(String.init)
    let meant = Self.keywords.contains(word) ? word : nearMiss(word, parts) ?? word
    return words.count > 1 && !["title", "source", "seed"].contains(word)
      && !readsAsDirective(meant, parts.rest) && parts.hasColon
      && !(Claim.keywords + ["tap"]).contains { Spelling.distance($0, words[0]) <= $0.count / 6 }
      && !parts.rest.text.contains { "=\"{[".contains($0) }
  }

  private func nearMiss(_ word: String, _ parts: Parts) -> String? {
    let meant = Self.keywords.first { keyword in
      [keyword, keyword + "ed", keyword + "ation", keyword + "ations"].contains(word)
        || (word.count > 2 && word.count < 12 && Spelling.distance(word, keyword) == 1)
    }
    guard let meant else { return nil }
    if parts.hasColon, !Self.ordinaryWords.contains(word) { return meant }
    // `// step 2: …` and `// expect evaluated Row 1` are misses; `// step through it` is prose.
    var rest = parts.rest
    _ = rest.take { $0.isNumber || ":-=) ".unicodeScalars.contains($0) }
    return readsAsDirective(meant, rest) || readsAsDirective(meant, parts.rest) ? meant : nil
  }

  private func readsAsDirective(_ keyword: String, _ rest: Cursor) -> Bool {
    switch keyword {
    case "expect": return (try? rest.parse { try $0.parseClaim() }) != nil
    case "profiles": return (try? Self.profiles(in: rest)) != nil
    case "root": return (try? rest.parse { try $0.parseExpr() }) != nil
    case "viewport", "format": return Int(rest.trimmed) != nil
    case "step":
      guard let action = try? rest.parse({ try $0.parseStepAction() }) else { return false }
      guard case .statements(let body) = action, case .expression(let only) = body[0].kind else {
        return true
      }
      if case .call = only.kind { return true } else { return false }
    default: return false
    }
  }

  private mutating func apply(_ keyword: String, _ parts: Parts) throws {
    let rest = parts.rest
    if keyword != "expect", let list = parts.list {
      throw Diagnostic("only 'expect' takes a list of profiles", at: list.origin)
    }
    if !["step", "expect", "title", "source"].contains(keyword), !seen.insert(keyword).inserted {
      throw Diagnostic("'\(keyword)' is given twice", at: parts.origin)
    }
    let word = Scenario.Word(rest.trimmed, at: rest.origin)
    switch keyword {
    case "format": try Self.checkFormat(rest)
    case "title": scenario.header.title = Self.join(scenario.header.title, word.text)
    case "source": scenario.header.source = Self.join(scenario.header.source, word.text)
    case "root": scenario.header.root = try rest.parse { try $0.parseExpr() }
    case "profiles": scenario.header.profileNames = try Self.profiles(in: rest)
    case "viewport": scenario.header.viewport = try rest.parse { try $0.parseCount() }
    case "invariant": scenario.header.invariant = word
    case "hazard": scenario.header.hazard = word
    case "fault": scenario.header.fault = word
    case "seed": scenario.header.seed = word.text
    case "step":
      scenario.steps.append(Step(try rest.parse { try $0.parseStepAction() }, at: rest.origin))
    default:
      let expectation = Expectation(
        try rest.parse { try $0.parseClaim() },
        profileNames: try parts.list.map(Self.profiles) ?? [],
        at: rest.origin)
      if scenario.steps.isEmpty {
        scenario.expectations.append(expectation)
      } else {
        scenario.steps[scenario.steps.count - 1].expectations.append(expectation)
      }
    }
  }

  private static func join(_ earlier: String?, _ text: String) -> String? {
    text.isEmpty ? earlier : earlier.map { "\($0) \(text)" } ?? text
  }

  private static func profiles(in list: Cursor) throws -> [ProfileName] {
    var list = list
    var profiles: [ProfileName] = []
    repeat {
      let origin = list.origin
      let name = String(list.take { $0 != "," && !$0.isBlank })
      guard let profile = ProfileName(rawValue: name) else {
        let names = ProfileName.allCases.map(\.rawValue)
        let hint = Spelling.hint(for: name, in: names)
        let advice = hint.isEmpty ? "; the profiles are \(names.joined(separator: ", "))" : hint
        throw Diagnostic("unknown profile '\(name)'\(advice)", at: origin)
      }
      if !profiles.contains(profile) { profiles.append(profile) }
      _ = list.take { $0 == "," || $0.isBlank }
    } while !list.text.isEmpty && !list.text.hasPrefix("//")
    return profiles
  }
}

/// A comment split as `word(list): rest`.
private struct Parts {
  let word: String
  let origin: Origin
  var list: Cursor?
  let hasColon: Bool
  let rest: Cursor

  init?(_ comment: Cursor) {
    var cursor = comment
    _ = cursor.take { $0 == "/" || $0 == "*" || $0.isBlank }
    origin = cursor.origin
    word = String(cursor.take { $0.properties.isAlphabetic })
    guard !word.isEmpty else { return nil }
    cursor.skipBlanks()
    if cursor.skip("(") || cursor.skip("[") {
      cursor.skipBlanks()
      let start = cursor.origin
      list = Cursor(cursor.take { $0 != ")" && $0 != "]" && $0 != ":" }, at: start)
      _ = cursor.skip(")") || cursor.skip("]")
      cursor.skipBlanks()
    }
    hasColon = cursor.skip(":") || cursor.skip("：")
    cursor.skipBlanks()
    rest = cursor
  }
}

/// The unread part of a comment, and where it is in the file.
private struct Cursor {
  private(set) var text: Substring
  private(set) var origin: Origin

  init(_ text: Substring, at origin: Origin) {
    self.text = text
    self.origin = origin
  }

  var trimmed: String {
    var scalars = text.unicodeScalars
    while scalars.last?.isBlank == true { scalars.removeLast() }
    return String(scalars)
  }

  mutating func take(while matches: (Unicode.Scalar) -> Bool) -> Substring {
    let taken = text.unicodeScalars.prefix(while: matches)
    text = Substring(text.unicodeScalars[taken.endIndex...])
    origin.column += Int32(taken.count)
    return Substring(taken)
  }

  mutating func skipBlanks() { _ = take(while: \.isBlank) }

  mutating func skip(_ scalar: Unicode.Scalar) -> Bool {
    guard text.unicodeScalars.first == scalar else { return false }
    text = Substring(text.unicodeScalars.dropFirst())
    origin.column += 1
    return true
  }

  var comments: [SourceComment] { (try? Lexer(Array(text.utf8), at: origin).comments) ?? [] }

  /// Parses all that is left.
  func parse<Node>(_ parse: (inout Parser) throws -> Node) throws -> Node {
    var parser = Parser(try Lexer(Array(text.utf8), at: origin).tokens)
    let node = try parse(&parser)
    guard parser.token.kind == .end else { throw parser.expected("the end of the directive") }
    return node
  }
}

extension Unicode.Scalar {
  fileprivate var isNumber: Bool { ("0"..."9").contains(self) }
}
