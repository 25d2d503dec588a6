extension AppSource {
  /// The edits to the app's own text that give it other declarations. Call it on a deep stack.
  ///
  /// - Parameter changes: The new declarations, by their indices in ``declarations``.
  /// - Returns: Nil unless the edited text reads back as exactly those declarations, with every comment and `#if` kept.
  package func edits(making changes: [Int: Declaration]) -> [TextEdit]? {
    var all: [TextEdit] = []
    for (index, changed) in changes.sorted(by: { $0.key < $1.key }) {
      guard let own = edits(changing: index, into: changed) else { return nil }
      all += own
    }
    return all
  }

  /// Every name and keyword in the text of one of ``declarations``.
  package func words(inDeclaration index: Int) -> Set<String> { excerpt(index).text.words }

  /// The words in one of ``declarations`` that this reading leaves out, and that a build for another
  /// platform or for debugging has.
  package func wordsOfOtherBuilds(inDeclaration index: Int) -> Set<String> {
    let tokens = excerpt(index).text.tokens
    let own = Set(conditions.select(from: tokens) { _ in }.map(\.origin.position))
    var words: Set<String> = []
    for platform in BuildConditions.Platform.allCases {
      for flags in [conditions.flags.filter { $0 != "DEBUG" }, conditions.flags + ["DEBUG"]] {
        let taken = BuildConditions(platform: platform, flags: flags).select(from: tokens) { _ in }
        words.formUnion(taken.filter { !own.contains($0.origin.position) }.map(\.text))
      }
    }
    return words
  }

  /// Puts an import before a file's first, or else at its top.
  package func edit(importing module: String, in file: Int) -> TextEdit {
    let tokens = files[file].tokens
    let first = tokens.first { $0.matches("import") || $0.matches("#if") || $0.matches("@") }
    let line = first.flatMap { $0.matches("import") ? Int($0.origin.line) : nil } ?? 1
    let offset = files[file].excerpt(ofLines: line...line).offset
    return TextEdit(file: file, range: offset..<offset, text: "import \(module)\n")
  }

  private func excerpt(_ index: Int) -> (text: SourceFile, offset: Int) {
    files[Int(declarations[index].origin.file)].excerpt(ofLines: extents[index])
  }

  /// Only the declaration's own lines are read, so that an edit costs no more in a long file.
  private func edits(changing index: Int, into changed: Declaration) -> [TextEdit]? {
    func read(_ text: SourceFile) -> [Declaration] {
      (try? AppSource([text], conditions: conditions))?.declarations ?? []
    }
    let file = Int(declarations[index].origin.file)
    let (text, offset) = excerpt(index)
    var wanted = read(text)
    guard let place = wanted.firstIndex(of: declarations[index]) else { return nil }
    let lists = NewCaptureLists(from: declarations[index], to: changed)
    let transfer = EditTransfer(
      from: wanted[place], to: lists.rest, in: text, indentedBy: files[file].indentation,
      conditions: conditions)
    wanted[place] = changed

    let inserted = lists.edits(to: files[file], from: offset)
    let found = [true, false].lazy.map { inserted + transfer.edits(preferringLate: $0) }.first {
      edits in
      let ranges = edits.map(\.range).sorted { $0.lowerBound < $1.lowerBound }
      guard zip(ranges, ranges.dropFirst()).allSatisfy({ $0.upperBound <= $1.lowerBound }) else {
        return false
      }
      let edited = text.applying(edits)
      return Printer.print(read(edited)) == Printer.print(wanted)
        && edited.comments.map(\.text) == text.comments.map(\.text)
        && inactiveCode(of: edited) == inactiveCode(of: text)
    }
    return found?.map {
      let range = $0.range.lowerBound + offset..<$0.range.upperBound + offset
      return TextEdit(file: file, range: range, text: $0.text)
    }
  }

  private func inactiveCode(of file: SourceFile) -> [ArraySlice<UInt8>] {
    var lexemes = Lexemes(file.bytes)
    return lexemes.select(by: conditions)
  }
}

extension SourceFile {
  /// One level of it, going by the first line that is indented and is no part of a comment's margin.
  fileprivate var indentation: [UInt8] {
    for end in bytes.indices where bytes[end] == 0x0A {
      let rest = bytes[(end + 1)...]
      let spaces = rest.prefix(while: Lexemes.isSpace)
      guard let next = rest.dropFirst(spaces.count).first else { break }
      if spaces.first == 0x09 || spaces.count > 1, next != 0x0A { return Array(spaces) }
    }
    return Array("    ".utf8)
  }
}
