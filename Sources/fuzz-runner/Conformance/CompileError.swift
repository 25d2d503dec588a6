/// A compiler's complaint about one line of a harness program.
struct CompileError: Equatable {
  let line: Int
  let message: String

  /// An error inside a macro's expansion has its place in the note that follows it.
  static func all(in log: String) -> [CompileError] {
    var errors: [CompileError] = []
    var unplaced: String?
    for text in log.split(whereSeparator: \.isNewline) {
      let message = text.firstRange(of: ": error: ").map { String(text[$0.upperBound...]) }
      let line = text.firstRange(of: "main.swift:").flatMap {
        Int(text[$0.upperBound...].prefix(while: \.isNumber))
      }
      guard let line else {
        unplaced = message ?? unplaced
        continue
      }
      if let message = message ?? (text.contains("originates here") ? unplaced : nil) {
        errors.append(CompileError(line: line, message: message))
      }
      unplaced = nil
    }
    return errors
  }
}
