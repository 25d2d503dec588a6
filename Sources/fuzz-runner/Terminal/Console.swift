import DiffModel
import Foundation

/// Results go to standard output; progress and errors go to standard error.
enum Console {
  enum Style: Int {
    case bold = 1
    case red = 31
    case green = 32
    case yellow = 33
  }

  /// Whether colour and redrawing are wanted on a stream.
  static func isInteractive(_ descriptor: Int32) -> Bool {
    let environment = ProcessInfo.processInfo.environment
    return Platform.isTerminal(descriptor) && (environment["NO_COLOR"] ?? "").isEmpty
      && environment["TERM"] != "dumb"
  }

  static func styled(_ text: String, _ style: Style, on descriptor: Int32 = STDOUT_FILENO) -> String
  {
    isInteractive(descriptor) ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
  }

  static func print(_ text: String, terminator: String = "\n") {
    guard let code = Platform.writeAll(Array((text + terminator).utf8), to: STDOUT_FILENO) else {
      return
    }
    fail(SystemError("cannot write the output", code: code))
  }

  private static let lock: NSLock = NSLock()
  nonisolated(unsafe) private static var failures: Set<String> = []

  /// Whether ``fail(_:)`` has been called.
  static var hasFailed: Bool { lock.withLock { !failures.isEmpty } }

  /// Reports, once, something that was lost. The command goes on, and will exit with 2.
  static func fail(_ failure: any Error) {
    if lock.withLock({ failures.insert("\(failure)").inserted }) { report(failure) }
  }

  /// For an output whose loss must not cost the others.
  static func attempt(_ work: () throws -> Void) {
    do { try work() } catch { fail(error) }
  }

  static func print(json value: some Encodable) throws {
    print(try JSON.text(of: value), terminator: "")
  }

  /// A line on standard error, in place of any progress bar.
  static func note(_ text: String) { redraw(text + "\n") }

  static func redraw(_ text: String) {
    Platform.writeAll(
      Array(((isInteractive(STDERR_FILENO) ? "\r\u{1B}[K" : "") + text).utf8), to: STDERR_FILENO)
  }

  static func error(_ text: String) { note("\(styled("error:", .red, on: STDERR_FILENO)) \(text)") }

  /// An error in a scenario comes with its own place and heading.
  static func report(_ failure: any Error) {
    if failure is ScenarioError { note("\(failure)") } else { error("\(failure)") }
  }

  static func warning(_ text: String) {
    note("\(styled("warning:", .yellow, on: STDERR_FILENO)) \(text)")
  }
}

/// Rows of text in aligned columns. A column of numbers is set to the right.
struct Table {
  private let rows: [[String]]

  init(_ rows: [[String]]) {
    self.rows = rows
  }

  func text(indent: String = "") -> String {
    let columns = (0..<(rows.first?.count ?? 0)).map { column in
      (
        width: rows.map { $0[column].count }.max() ?? 0,
        isNumeric: rows.count > 1
          && rows.dropFirst().allSatisfy { $0[column].allSatisfy("0123456789,.%-".contains) }
      )
    }
    return rows.map { row in
      var line = zip(row, columns).map { cell, column in
        let padding = String(repeating: " ", count: column.width - cell.count)
        return column.isNumeric ? padding + cell : cell + padding
      }.joined(separator: "  ")
      while line.last == " " { line.removeLast() }
      return indent + line
    }.joined(separator: "\n")
  }
}

extension Double {
  /// Seconds as `42s`, `3m05s` or `7h59m`.
  var asDuration: String {
    let whole = Int(rounded())
    if whole < 60 { return "\(whole)s" }
    return whole < 3600
      ? String(format: "%dm%02ds", whole / 60, whole % 60)
      : String(format: "%dh%02dm", whole / 3600, whole / 60 % 60)
  }
}

extension String {
  /// The string as one word of a shell command.
  var shellQuoted: String {
    let isPlain =
      !isEmpty
      && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/._-+=:,@".contains($0)) }
    return isPlain ? self : "'" + replacingOccurrences(of: "'", with: "'\\''") + "'"
  }
}
