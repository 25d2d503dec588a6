/// A text as its tokens, each with its place, so that layout and comments can be left as they are.
struct Lexemes {
  let bytes: [UInt8]
  var spans: [Range<Int>]

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    spans = (try? Lexer(bytes, recovers: true, keepsLayout: true).spans) ?? []
  }

  /// Leaves out each `#if` and the branches that it turns off, and returns what was left out.
  @discardableResult
  mutating func select(by conditions: BuildConditions) -> [ArraySlice<UInt8>] {
    guard let lexer = try? Lexer(bytes, recovers: true, keepsLayout: true) else { return [] }
    let active = Set(conditions.select(from: lexer.tokens) { _ in }.map(\.origin.position))
    let all = zip(lexer.spans, lexer.spanStarts)
    spans = all.filter { active.contains($1) }.map(\.0)
    return all.filter { !active.contains($1) }.map { bytes[$0.0] }
  }

  var words: [ArraySlice<UInt8>] { spans.map { bytes[$0] } }

  /// The indices of the tokens on each line.
  var lines: [Range<Int>] {
    let starts = spans.indices.filter(startsLine)
    return zip(starts, starts.dropFirst() + [spans.count]).map { $0..<$1 }
  }

  /// The tokens of a line, after its indentation, which tells one closing brace from another.
  func line(_ tokens: Range<Int>) -> [ArraySlice<UInt8>] {
    [indentation(of: tokens.lowerBound)] + spans[tokens].map { bytes[$0] }
  }

  /// The end of the text counts as starting a line.
  func startsLine(_ index: Int) -> Bool {
    index == 0 || index == spans.count || gap(before: index).contains(0x0A)
  }

  /// The spaces and comments in front of a token.
  func gap(before index: Int) -> ArraySlice<UInt8> {
    guard index > 0, index < spans.count else { return [] }
    return bytes[spans[index - 1].upperBound..<spans[index].lowerBound]
  }

  /// That of the line that a token is on.
  func indentation(of index: Int) -> ArraySlice<UInt8> {
    let start = bytes[..<spans[index].lowerBound].lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
    return bytes[start...].prefix(while: Self.isSpace)
  }

  static func isSpace(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 }

  /// Leaves only the tokens of the declaration that is at a place, at the top of a file.
  mutating func narrow(toDeclarationAt origin: Origin) {
    let lineStarts = [0] + bytes.indices.filter { bytes[$0] == 0x0A }.map { $0 + 1 }
    let words = words
    guard let first = spans.firstIndex(where: { $0.lowerBound >= lineStarts[Int(origin.line) - 1] })
    else { return }
    // Its attributes may be on earlier lines.
    let start = words[..<first].lastIndex { $0 == [UInt8(ascii: "}")] }.map { $0 + 1 } ?? 0
    var depth = 0
    let last = words[first...].firstIndex { word in
      depth += word == [UInt8(ascii: "{")] ? 1 : word == [UInt8(ascii: "}")] ? -1 : 0
      return depth == 0 && word == [UInt8(ascii: "}")]
    }
    spans = Array(spans[start..<(last.map { $0 + 1 } ?? spans.count)])
  }
}
