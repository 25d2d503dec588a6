/// Splits Swift source into tokens and comments.
struct Lexer {
  let bytes: [UInt8]
  var tokens: [Token] = []
  private(set) var comments: [SourceComment] = []
  private(set) var offset: Int = 0
  private(set) var origin: Origin
  /// Strings open around the current position.
  var stringDepth: Int = 0
  /// The bytes of each token, where a whole string literal counts as one. Empty unless ``keepsLayout``.
  private(set) var spans: [Range<Int>] = []
  private(set) var spanStarts: [SourcePosition] = []
  private let keepsLayout: Bool
  private let keepsComments: Bool
  private var braceDepth: Int = 0
  private(set) var startsLine: Bool = true
  private var followsSpace: Bool = true

  /// - Parameters:
  ///   - recovers: Whether to go on from the next line after something that is not Swift.
  ///   - keepsLayout: Whether to keep the spans and the comments, which reading an app does not need.
  init(
    _ bytes: [UInt8], at origin: Origin = Origin(line: 1, column: 1), recovers: Bool = false,
    keepsLayout: Bool = false
  )
    throws
  {
    self.bytes = bytes
    self.origin = origin
    self.keepsLayout = keepsLayout
    keepsComments = keepsLayout || !recovers
    if sees("#"), sees("!", 1) { skipLine() }
    while !isAtEnd {
      var count = tokens.count
      var start = offset
      var place = self.origin
      do {
        guard try skipTrivia() else { break }
        count = tokens.count
        start = offset
        place = self.origin
        try lexToken()
        guard keepsLayout else { continue }
        spans.append(start..<offset)
        spanStarts.append(place.position)
      } catch let diagnostic as Diagnostic where recovers {
        tokens.removeSubrange(count...)
        (offset, self.origin) = (start, place)
        emit(.invalid, diagnostic.message, at: diagnostic.origin)
        advance()
        skipLine()
      }
    }
    startsLine = true
    emit(.end, "", at: self.origin)
  }

  private mutating func skipLine() {
    while !isAtEnd, !sees("\n") { advance() }
  }

  func peek(_ ahead: Int = 0) -> UInt8 { offset + ahead < bytes.count ? bytes[offset + ahead] : 0 }

  func sees(_ character: Unicode.Scalar, _ ahead: Int = 0) -> Bool {
    peek(ahead) == UInt8(ascii: character)
  }

  var isAtEnd: Bool { offset >= bytes.count }

  mutating func advance(_ count: Int = 1) {
    for _ in 0..<count where !isAtEnd {
      if bytes[offset] == 0x0A {
        (origin.line, origin.column) = (origin.line + 1, 1)
      } else if bytes[offset] & 0xC0 != 0x80 {
        origin.column += 1
      }
      offset += 1
    }
  }

  mutating func emit(_ kind: Token.Kind, _ text: String, at origin: Origin) {
    tokens.append(
      Token(
        kind: kind, text: text, origin: origin, startsLine: startsLine, followsSpace: followsSpace))
    startsLine = false
    followsSpace = false
  }

  func text(from start: Int) -> String { String(decoding: bytes[start..<offset], as: UTF8.self) }

  var scalar: Unicode.Scalar {
    if peek() < 0x80 { return Unicode.Scalar(peek()) }
    return String(decoding: bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.first ?? " "
  }

  /// Moves past spaces and comments, and says whether a token follows.
  mutating func skipTrivia() throws -> Bool {
    while !isAtEnd {
      if sees("\n") {
        startsLine = true
        advance()
      } else if sees(" ") || sees("\t") {
        advance()
      } else if sees("/"), sees("/", 1) {
        lexLineComment()
      } else if sees("/"), sees("*", 1) {
        try lexBlockComment()
      } else if !(0x21..<0x80).contains(peek()), scalar.isBlank {
        advance(UTF8.width(scalar))
      } else {
        return true
      }
      followsSpace = true
    }
    return false
  }

  private mutating func lexLineComment() {
    advance(2)
    let (start, place) = (offset, origin)
    skipLine()
    guard keepsComments else { return }
    comments.append(
      SourceComment(
        text: text(from: start), origin: place, isBlock: false, isInsideDeclaration: braceDepth > 0)
    )
  }

  private mutating func lexBlockComment() throws {
    let opening = origin
    advance(2)
    let (start, place) = (offset, origin)
    var depth = 1
    while true {
      guard !isAtEnd else { throw Diagnostic("this comment is never closed", at: opening) }
      let change = sees("/") && sees("*", 1) ? 1 : sees("*") && sees("/", 1) ? -1 : 0
      depth += change
      if depth == 0 { break }
      advance(change == 0 ? 1 : 2)
    }
    comments.append(
      SourceComment(
        text: text(from: start), origin: place, isBlock: true, isInsideDeclaration: braceDepth > 0))
    advance(2)
    if origin.line > opening.line { startsLine = true }
  }

  mutating func lexToken() throws {
    let (start, place) = (offset, origin)
    if isAtString { return try lexString() }
    if isDigit(peek()) { return lexNumber() }
    if sees("/") || sees("#"), let length = regexLength {
      advance(length)
      return emit(.regex, text(from: start), at: place)
    }
    if sees("`") {
      repeat { advance() } while !isAtEnd && !sees("`") && !sees("\n")
      guard sees("`"), offset > start + 1 else {
        throw Diagnostic("expected a name between backticks", at: place)
      }
      emit(.escapedWord, text(from: start + 1), at: place)
      return advance()
    }
    if scalar.continuesName || (sees("#") && Unicode.Scalar(peek(1)).properties.isAlphabetic) {
      if sees("#") { advance() }
      skipWord()
      return emit(.word, text(from: start), at: place)
    }
    skipOperator(isLeftBound: !followsSpace && !["(", "[", "{", ","].contains(tokens.last?.text))
    if offset > start { return emit(.symbol, text(from: start), at: place) }
    guard (0x21..<0x7F).contains(peek()), !sees("'") else {
      let isQuote = "'‘’“”".unicodeScalars.contains(scalar)
      let code = String(scalar.value, radix: 16, uppercase: true)
      let name = "U+" + String(repeating: "0", count: max(0, 4 - code.count)) + code
      let advice = isQuote ? "; strings use straight double quotes" : ""
      throw Diagnostic("unexpected character \(name)\(advice)", at: place)
    }
    if sees("{") { braceDepth += 1 }
    if sees("}") { braceDepth -= 1 }
    advance()
    emit(.symbol, text(from: start), at: place)
  }

  private mutating func skipWord() {
    while !isAtEnd, scalar.continuesName { advance(UTF8.width(scalar)) }
  }

  /// Takes any letters too, so that `12px` is one bad number and not two tokens.
  private mutating func lexNumber() {
    let (start, place) = (offset, origin)
    let hasRadix = sees("0") && (sees("x", 1) || sees("b", 1) || sees("o", 1))
    skipWord()
    // In `pair.0.1` each number is a member.
    if tokens.last?.matches(".") != true, sees("."), isDigit(peek(1)) {
      advance()
      skipWord()
    }
    if bytes[offset - 1] | 0x20 == UInt8(ascii: hasRadix ? "p" : "e"), sees("-") || sees("+") {
      advance()
      skipWord()
    }
    let digits = text(from: start).filter { $0 != "_" }
    let isDecimal = digits.contains { (hasRadix ? ".pP" : ".eE").contains($0) }
    emit(isDecimal ? .decimal : .integer, digits, at: place)
  }

  private func isDigit(_ byte: UInt8) -> Bool { (0x30...0x39).contains(byte) }
}

extension Unicode.Scalar {
  /// Includes what editors and web pages leave behind unseen.
  var isBlank: Bool { properties.isWhitespace || self == "\u{FEFF}" || self == "\u{200B}" }

  var continuesName: Bool {
    switch self {
    case "a"..."z", "A"..."Z", "0"..."9", "_", "$": true
    default: !isASCII && (properties.isXIDContinue || (0x1_0000...0xE_FFFD).contains(value))
    }
  }
}
