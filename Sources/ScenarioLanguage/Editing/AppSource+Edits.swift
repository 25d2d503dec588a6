extension AppSource {
  /// The edits to the app's own text that give it other declarations. Call it on a deep stack.
  ///
  /// - Parameter changed: One for each of ``declarations``, in order.
  /// - Returns: Nil unless the edited files read back as exactly those declarations, with every comment and `#if` kept.
  package func edits(giving changed: [Declaration]) -> [TextEdit]? {
    var all: [TextEdit] = []
    let pairs = zip(declarations, changed)
    for index in pairs.filter({ $0 != $1 }).map({ Int($0.0.origin.file) }).uniqued {
      let (file, own) = (files[index], pairs.filter { Int($0.0.origin.file) == index })
      let transfers = own.filter { $0 != $1 }.map {
        EditTransfer(from: $0, to: $1, in: file, conditions: conditions)
      }
      let wanted = Printer.print(own.map(\.1))
      let found = [true, false].lazy.map { prefersLate in
        transfers.flatMap { $0.edits(preferringLate: prefersLate) }
      }.first { edits in
        let ranges = edits.map(\.range).sorted { $0.lowerBound < $1.lowerBound }
        guard zip(ranges, ranges.dropFirst()).allSatisfy({ $0.upperBound <= $1.lowerBound }) else {
          return false
        }
        let edited = file.applying(edits)
        return (try? AppSource([edited], conditions: conditions)).map {
          Printer.print($0.declarations)
        } == wanted
          && edited.comments.map(\.text) == file.comments.map(\.text)
          && inactiveCode(of: edited) == inactiveCode(of: file)
      }
      guard let found else { return nil }
      all += found
    }
    return all
  }

  private func inactiveCode(of file: SourceFile) -> [ArraySlice<UInt8>] {
    var lexemes = Lexemes(file.bytes)
    return lexemes.select(by: conditions)
  }
}
