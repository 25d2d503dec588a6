import DiffModel
import Foundation
import ScreenCheck

/// A place to write to, which is known to hold nothing but an earlier output of the same kind.
///
/// In `scan --html App/*.swift` the shell makes a source file the page's name. So what is there is
/// looked at first, and it is replaced only once the whole of the new text is on the disk.
struct OutputFile {
  enum Kind: String {
    case page, patch, baseline, scenario
    case junit = "JUnit report"
    case report = "report of a scan"
  }

  /// It lets a page load nothing. It also tells one of these pages from a user's own.
  static let pagePolicy: String =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"

  let path: String
  /// Whether there is an earlier output.
  let hasContents: Bool
  /// A pipe, a device or an empty file has nothing to lose, and may be open in the shell.
  private let isWrittenInPlace: Bool

  init(_ path: String, for kind: Kind) throws {
    self.path = path
    let type = Files.type(of: Files.resolved(path).path)
    let data = type == .typeRegular ? try Files.read(path, limit: 1 << 28) : Data()
    hasContents = !data.isEmpty
    isWrittenInPlace = type != nil && data.isEmpty
    let isSource = type != nil && kind != .scenario && path.lowercased().hasSuffix(".swift")
    guard type != .typeDirectory, !isSource, data.isEmpty || kind.isKind(of: data) else {
      throw UsageError(
        "'\(path)' is not a \(kind.rawValue), so it is not replaced; name another file, or remove it first"
      )
    }
  }

  static func requireDistinct(_ files: [OutputFile?]) throws {
    let paths = files.compactMap { $0.map { Files.resolved($0.path) } }
    guard paths.uniqued == paths else { throw UsageError("each output needs a file of its own") }
  }

  func write(_ text: String) throws {
    try isWrittenInPlace ? Files.write(text, through: path) : Files.write(text, to: path)
  }
}

extension OutputFile.Kind {
  fileprivate func isKind(of data: Data) -> Bool {
    let lines = (try? SourceFile(name: "", data: data.prefix(Limits.fileBytes)))?.lines ?? []
    func hasLine(startingWith starts: String...) -> Bool {
      lines.contains { line in starts.contains(where: line.drop { $0 == " " }.hasPrefix) }
    }
    switch self {
    case .page:
      // A page's data can be longer than any source file.
      return String(decoding: data.prefix(1_000), as: UTF8.self).contains(OutputFile.pagePolicy)
    case .patch: return ["diff --git ", "--- "].contains { lines.first?.hasPrefix($0) == true }
    case .baseline: return (try? Baseline(json: lines, named: "")) != nil
    case .scenario: return hasLine(startingWith: "// format: \(Scenario.format)", "// hazard:")
    case .junit: return hasLine(startingWith: "<testsuite name=\"fuzz-runner")
    case .report:
      let keys = (try? JSONSerialization.jsonObject(with: data) as? [String: Any])?.keys
      return ["findings", "views", "unread"].allSatisfy { keys?.contains($0) == true }
    }
  }
}
