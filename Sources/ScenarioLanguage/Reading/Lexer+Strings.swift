// String literals: plain, raw and multi-line, with escapes and interpolation.
extension Lexer {
  private struct Delimiter {
    let hashes: Int
    let isMultiline: Bool

    var quotes: Int { isMultiline ? 3 : 1 }
  }

  /// A run of text, with the offsets at which its source lines start.
  private struct Segment {
    var bytes: [UInt8] = []
    var lineStarts: [Int] = []
    var tokenIndex: Int = 0
  }

  var isAtString: Bool { sees("\"", hashes(at: 0)) }

  func hashes(at start: Int) -> Int {
    var count = 0
    while sees("#", start + count), count < 16 { count += 1 }
    return count
  }

  mutating func lexString() throws {
    let opening = origin
    stringDepth += 1
    defer { stringDepth -= 1 }
    guard stringDepth <= Limits.nesting else { throw Parser.tooDeep(at: opening) }
    let count = hashes(at: 0)
    let isMultiline = sees("\"", count + 1) && sees("\"", count + 2) && !sees("#", count + 3)
    let delimiter = Delimiter(hashes: count, isMultiline: isMultiline)
    advance(count + delimiter.quotes)
    emit(.stringStart, "", at: opening)

    var segments: [Segment] = []
    var current = Segment()
    while true {
      let isEscape = sees("\\") && hashes(at: 1) >= count
      let isClosing =
        (0..<delimiter.quotes).allSatisfy { sees("\"", $0) }
        && hashes(at: delimiter.quotes) >= count
      if isAtEnd || (sees("\n") && !isMultiline) {
        throw Diagnostic("this string is never closed", at: opening)
      } else if isClosing || (isEscape && sees("(", count + 1)) {
        current.tokenIndex = tokens.count
        emit(.stringText, "", at: origin)
        segments.append(current)
        current = Segment()
        if isClosing { break }
        advance(count + 2)
        try lexInterpolation(of: opening)
      } else if isEscape {
        try lexEscape(delimiter, into: &current)
      } else {
        current.bytes.append(peek())
        if sees("\n") { current.lineStarts.append(current.bytes.count) }
        advance()
      }
    }
    if isMultiline { try removeIndentation(from: &segments, at: opening) }
    for segment in segments {
      let text = String(decoding: segment.bytes, as: UTF8.self)
      tokens[segment.tokenIndex] = Token(kind: .stringText, text: text, origin: opening)
    }
    emit(.stringEnd, "", at: origin)
    advance(count + delimiter.quotes)
  }

  private mutating func lexInterpolation(of opening: Origin) throws {
    emit(.interpolationStart, "", at: origin)
    var depth = 0
    while true {
      guard try skipTrivia() else { throw Diagnostic("this string is never closed", at: opening) }
      if sees(")"), depth == 0 { break }
      depth += sees("(") ? 1 : sees(")") ? -1 : 0
      try lexToken()
    }
    emit(.interpolationEnd, "", at: origin)
    advance()
  }

  private mutating func lexEscape(_ delimiter: Delimiter, into segment: inout Segment) throws {
    let place = origin
    advance(1 + delimiter.hashes)
    let letter = Unicode.Scalar(peek())
    advance()
    switch letter {
    case "n": segment.bytes.append(0x0A)
    case "r": segment.bytes.append(0x0D)
    case "t": segment.bytes.append(0x09)
    case "0": segment.bytes.append(0)
    case "\\", "\"", "'": segment.bytes.append(UInt8(ascii: letter))
    case "\n" where delimiter.isMultiline: segment.lineStarts.append(segment.bytes.count)
    case " " where delimiter.isMultiline:
      while sees(" ") { advance() }
      guard sees("\n") else { throw Diagnostic("unknown escape in a string", at: place) }
      advance()
      segment.lineStarts.append(segment.bytes.count)
    case "u" where sees("{"):
      advance()
      let start = offset
      while !isAtEnd, !sees("}"), offset < start + 8 { advance() }
      guard sees("}"),
        let scalar = UInt32(text(from: start), radix: 16).flatMap(Unicode.Scalar.init)
      else { throw Diagnostic("this escape is not a Unicode scalar", at: place) }
      segment.bytes += String(scalar).utf8
      advance()
    default: throw Diagnostic("unknown escape in a string", at: place)
    }
  }

  /// Takes the closing quotes' indentation off every line, and drops the first and last newline.
  private func removeIndentation(from segments: inout [Segment], at opening: Origin) throws {
    let last = segments.count - 1
    guard segments[0].lineStarts.first == 1, let lastLine = segments[last].lineStarts.last,
      segments[last].bytes[lastLine...].allSatisfy({ $0 == 0x20 || $0 == 0x09 })
    else {
      throw Diagnostic("a multi-line string needs its quotes on their own lines", at: opening)
    }
    let indentation = segments[last].bytes[lastLine...]
    for (index, segment) in segments.enumerated() {
      var kept: [UInt8] = []
      var next = 0
      for start in segment.lineStarts where start >= next {
        kept += segment.bytes[next..<start]
        next = start + zip(segment.bytes[start...], indentation).prefix { $0 == $1 }.count
      }
      segments[index].bytes = kept + segment.bytes[next...]
    }
    segments[0].bytes.removeFirst()
    if segments[last].bytes.last == 0x0A { segments[last].bytes.removeLast() }
  }
}
