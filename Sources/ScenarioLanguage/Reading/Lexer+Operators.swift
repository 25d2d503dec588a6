// Operators, punctuation and regular expressions, which all start with a symbol.
extension Lexer {
  private var isAtOperator: Bool {
    scalar.isOperator && !(sees("/") && (sees("/", 1) || sees("*", 1)))
  }

  /// Nothing is done unless an operator starts here.
  mutating func skipOperator(isLeftBound: Bool) {
    let mayHoldDots = sees(".")
    // `>` stands alone so that it can close a generic list; the parser joins `>=` and `>>` again.
    if sees(">") { return advance() }
    if isLeftBound, sees("?") { return advance(sees("?", 1) ? 2 : 1) }
    if isLeftBound, sees("!"), !sees("=", 1) { return advance() }
    if mayHoldDots, !sees(".", 1) { return }
    while isAtOperator || (mayHoldDots && sees(".")) { advance(UTF8.width(scalar)) }
  }

  /// The length of the regular expression that starts here, if one does.
  var regexLength: Int? {
    let count = hashes(at: 0)
    guard sees("/", count) else { return nil }
    guard count > 0 else { return expectsOperand ? bareRegexLength : nil }
    var length = count + 1
    while offset + length < bytes.count {
      if sees("/", length), hashes(at: length + 1) >= count { return length + 1 + count }
      length += sees("\\", length) ? 2 : 1
    }
    return nil
  }

  /// Swift tells `/a+/` from two operators, as in `f(/Action.a, /Action.b)`, by three rules: it is
  /// on one line, it has no space at either end, and it closes no parenthesis that it did not open.
  private var bareRegexLength: Int? {
    guard !sees(" ", 1) else { return nil }
    var length = 1
    var openGroups = 0
    var isInCharacterClass = false
    var followsBlank = false
    while offset + length < bytes.count, !sees("\n", length), openGroups >= 0 {
      if sees("/", length) { return followsBlank ? nil : length + 1 }
      if sees("[", length) { isInCharacterClass = true }
      if sees("]", length) { isInCharacterClass = false }
      if sees("(", length), !isInCharacterClass { openGroups += 1 }
      if sees(")", length), !isInCharacterClass { openGroups -= 1 }
      followsBlank = sees(" ", length)
      length += sees("\\", length) ? 2 : 1
    }
    return nil
  }

  /// Whether an expression can start here, where a `/` is therefore no division.
  private var expectsOperand: Bool {
    guard let last = tokens.last else { return true }
    if startsLine { return !sees("=", 1) }
    switch last.kind {
    case .interpolationStart: return true
    case .word: return Self.keywordsBeforeOperands.contains(last.text)
    case .symbol where last.text == "?" || last.text == "!":
      return last.followsSpace || tokens.dropLast().last?.matches("try") == true
    case .symbol: return ![")", "]", "}", ">", "."].contains(last.text)
    default: return false
    }
  }

  private static let keywordsBeforeOperands: Set<String> = [
    "await", "case", "guard", "if", "in", "return", "switch", "throw", "try", "where", "while",
  ]
}

extension Unicode.Scalar {
  /// The ranges are those of the Swift grammar's `operator-head`.
  var isOperator: Bool {
    switch self {
    case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": true
    case ..."\u{7F}": false
    case "\u{A1}"..."\u{A7}", "\u{A9}", "\u{AB}", "\u{AC}", "\u{AE}", "\u{B0}", "\u{B1}", "\u{B6}",
      "\u{BB}", "\u{BF}", "\u{D7}", "\u{F7}", "\u{2016}", "\u{2017}", "\u{2020}"..."\u{2027}",
      "\u{2030}"..."\u{203E}", "\u{2041}"..."\u{2053}", "\u{2055}"..."\u{205E}",
      "\u{2190}"..."\u{23FF}", "\u{2500}"..."\u{2775}", "\u{2794}"..."\u{2BFF}",
      "\u{2E00}"..."\u{2E7F}", "\u{3001}"..."\u{3003}", "\u{3008}"..."\u{3020}", "\u{3030}":
      true
    default: false
    }
  }
}
