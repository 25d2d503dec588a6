// Operators, punctuation and regular expressions, which all start with a symbol.
extension Lexer {
  private static let operatorBytes: [Bool] = (0..<128).map { "/=-+!*%<>&|^~?".utf8.contains($0) }

  private var isAtOperator: Bool {
    guard peek() < 0x80 else { return scalar.properties.isMath }
    return Self.operatorBytes[Int(peek())] && !(sees("/") && (sees("/", 1) || sees("*", 1)))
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
    guard sees("/", count), count > 0 || (expectsOperand && !sees(" ", 1)) else { return nil }
    var (length, open) = (count + 1, 0)
    while offset + length < bytes.count, count > 0 || (!sees("\n", length) && open >= 0) {
      if sees("/", length), hashes(at: length + 1) >= count { return length + 1 + count }
      open += sees("(", length) ? 1 : sees(")", length) ? -1 : 0
      length += sees("\\", length) ? 2 : 1
    }
    return nil
  }

  private var expectsOperand: Bool {
    guard let last = tokens.last else { return false }
    if last.matches("?") || last.matches("!") {
      return tokens.dropLast().last?.matches("try") == true
    }
    return ["(", "[", ",", ":", "=", "return", "case", "try", "~="].contains(where: last.matches)
  }
}
