/// Carries a change to a declaration's syntax over to its text.
///
/// The declaration is printed before and after. What differs between the two prints is then put in
/// the source, at the tokens that match those of the first print.
struct EditTransfer {
  private typealias Hunk = (old: Range<Int>, new: Range<Int>)

  private let file: Int
  private let old: Lexemes
  private let new: Lexemes
  private let source: Lexemes
  /// For each token of the old print, its index in the source, if it is written there.
  private let matches: [Int?]
  /// One level of the file's indentation.
  private let level: [UInt8]

  init(
    from before: Declaration, to after: Declaration, in text: SourceFile, indentedBy level: [UInt8],
    conditions: BuildConditions
  ) {
    file = Int(before.origin.file)
    old = Lexemes(Array(Printer.print([before], expandingBlocks: true).utf8))
    new = Lexemes(Array(Printer.print([after], expandingBlocks: true).utf8))
    var source = Lexemes(text.bytes)
    source.select(by: conditions)
    self.level = level
    source.narrow(toDeclarationAt: before.origin)
    self.source = source

    var (matches, next): ([Int?], Int) = ([], 0)
    let end: Hunk = (old.spans.count..<old.spans.count, source.spans.count..<source.spans.count)
    for hunk in old.words.hunks(to: source.words) + [end] {
      matches += (next..<hunk.new.lowerBound).map { $0 }
      matches += hunk.old.map { _ in nil }
      next = hunk.new.upperBound
    }
    self.matches = matches
  }

  /// - Parameter preferringLate: Whether new text goes after, or before, tokens that the print leaves
  ///   out, such as needless parentheses.
  func edits(preferringLate: Bool) -> [TextEdit] {
    hunks.compactMap { hunk in
      let left = matches[..<hunk.old.lowerBound].last { $0 != nil }?.map { $0 + 1 } ?? 0
      let right =
        matches[hunk.old.upperBound...].first { $0 != nil }?.map { $0 } ?? source.spans.count
      guard !hunk.old.isEmpty else { return inserting(hunk.new, at: preferringLate ? right : left) }
      let own = matches[hunk.old].compactMap { $0 }
      let isWhole = preferringLate && own.count == hunk.old.count
      return replacing(isWhole ? own[0]..<own[own.count - 1] + 1 : left..<right, by: hunk.new)
    }
  }

  /// Lines are compared first, since a comparison of tokens would match those of new code to old by chance.
  private var hunks: [Hunk] {
    let (before, after) = (old.words, new.words)
    let (oldLines, newLines) = (old.lines, new.lines)
    func tokens(of lines: Range<Int>, among all: [Range<Int>]) -> Range<Int> {
      func start(_ line: Int) -> Int {
        line < all.count ? all[line].lowerBound : all.last?.upperBound ?? 0
      }
      return start(lines.lowerBound)..<start(lines.upperBound)
    }
    return oldLines.map(old.line).hunks(to: newLines.map(new.line)).flatMap {
      lines -> [Hunk] in
      var (a, b) = (tokens(of: lines.old, among: oldLines), tokens(of: lines.new, among: newLines))
      while let x = a.first, let y = b.first, before[x] == after[y] {
        (a, b) = (a.dropFirst(), b.dropFirst())
      }
      while let x = a.last, let y = b.last, before[x] == after[y] {
        (a, b) = (a.dropLast(), b.dropLast())
      }
      guard a.count > 4, !b.isEmpty else { return a.isEmpty && b.isEmpty ? [] : [(a, b)] }
      // What is long on both sides is mostly kept, and may have comments in it.
      return Array(before[a]).hunks(to: Array(after[b])).map {
        (
          a.lowerBound + $0.old.lowerBound..<a.lowerBound + $0.old.upperBound,
          b.lowerBound + $0.new.lowerBound..<b.lowerBound + $0.new.upperBound
        )
      }
    }
  }

  private func inserting(_ tokens: Range<Int>, at position: Int) -> TextEdit? {
    let first = new.spans[tokens.lowerBound].lowerBound
    let end = new.spans[tokens.upperBound - 1].upperBound
    let isAttribute = new.bytes[first] == UInt8(ascii: "@")
    // What leads a line's other tokens, or a declaration, goes in front of them and so after their comments.
    if position < source.spans.count, tokens.upperBound < new.spans.count,
      position == 0 || isAttribute
        || (new.startsLine(tokens.lowerBound) && !new.startsLine(tokens.upperBound))
    {
      let place = source.spans[position].lowerBound
      let text = new.bytes[first..<new.spans[tokens.upperBound].lowerBound]
      return edit(place..<place, indenting(text, at: tokens.upperBound, like: position))
    }
    guard position > 0, tokens.lowerBound > 0 else { return nil }
    var place = source.spans[position - 1].upperBound
    var text = new.bytes[new.spans[tokens.lowerBound - 1].upperBound..<end]
    if new.startsLine(tokens.lowerBound) {
      if let lineEnd = source.gap(before: position).firstIndex(of: 0x0A) {
        place = lineEnd
      } else if tokens.upperBound < new.spans.count, new.startsLine(tokens.upperBound) {
        // The source has this block on one line, and it no longer fits there.
        text = new.bytes[text.startIndex..<new.spans[tokens.upperBound].lowerBound]
        let spaces = source.gap(before: position).prefix(while: Lexemes.isSpace).count
        return edit(
          place..<place + spaces, indenting(text, at: tokens.lowerBound - 1, like: position - 1))
      }
    }
    // The last token may be on a line that continues a statement, so a closing brace is the better guide.
    let endsBlock =
      tokens.upperBound < new.spans.count && position < source.spans.count
      && new.startsLine(tokens.upperBound) && source.startsLine(position)
    return edit(
      place..<place,
      endsBlock
        ? indenting(text, at: tokens.upperBound, like: position)
        : indenting(text, at: tokens.lowerBound - 1, like: position - 1))
  }

  private func replacing(_ written: Range<Int>, by tokens: Range<Int>) -> TextEdit? {
    guard !written.isEmpty else {
      return tokens.isEmpty ? nil : inserting(tokens, at: written.lowerBound)
    }
    var start = source.spans[written.lowerBound].lowerBound
    var end = source.spans[written.upperBound - 1].upperBound
    guard tokens.isEmpty else {
      let text = new.bytes[
        new.spans[tokens.lowerBound].lowerBound..<new.spans[tokens.upperBound - 1].upperBound]
      // An operator with a space on only one side would mean something else.
      func space(printed: Int, written: Int) -> [UInt8] {
        !new.gap(before: printed).isEmpty && source.gap(before: written).isEmpty && written > 0
          && written < source.spans.count ? [0x20] : []
      }
      let indented = indenting(text, at: tokens.lowerBound, like: written.lowerBound)
      return edit(
        start..<end,
        space(printed: tokens.lowerBound, written: written.lowerBound) + indented
          + space(printed: tokens.upperBound, written: written.upperBound))
    }
    // What is deleted takes the space on one side with it, and its line if it had one to itself.
    // A `self.` leaves the space to the name after it.
    if source.startsLine(written.lowerBound), !source.startsLine(written.upperBound) {
      end += source.bytes[end...].prefix(while: Lexemes.isSpace).count
    } else if source.bytes[end - 1] != UInt8(ascii: ".") {
      start -= source.bytes[..<start].reversed().prefix(while: Lexemes.isSpace).count
      if start > 0, source.bytes[start - 1] == 0x0A, source.bytes[end...].first == 0x0A {
        start -= 1
      }
    }
    return edit(start..<end, [])
  }

  /// Printed text, indented as the file is. A token of the new print and one of the source are at one level.
  private func indenting(_ text: ArraySlice<UInt8>, at printed: Int, like written: Int) -> [UInt8] {
    let printedDepth = new.indentation(of: printed).count / 2
    let base = Array(source.indentation(of: written))
    let lines = text.split(separator: 0x0A, omittingEmptySubsequences: false)
    var result = Array(lines[0])
    for (index, line) in lines.enumerated().dropFirst() {
      result.append(0x0A)
      guard !line.isEmpty || index == lines.count - 1 else { continue }
      let spaces = line.prefix(while: Lexemes.isSpace).count
      let deeper = spaces / 2 - printedDepth
      result += base.dropLast(max(0, -deeper) * level.count)
      result += repeatElement(level, count: max(0, deeper)).joined()
      result += line.dropFirst(spaces)
    }
    return result
  }

  private func edit(_ range: Range<Int>, _ text: [UInt8]) -> TextEdit {
    TextEdit(file: file, range: range, text: String(decoding: text, as: UTF8.self))
  }
}
