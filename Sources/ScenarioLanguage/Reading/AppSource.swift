/// The files of an app, read as far as they can be.
package struct AppSource {
  /// An origin's `file` is an index in this.
  package let paths: [String]
  package let files: [SourceFile]
  let conditions: BuildConditions
  package var declarations: [Declaration] = []
  /// The parts of each path, and every module that is imported. A shrinker asks for these thousands of times.
  let folders: [[Substring]]
  package private(set) var modules: Set<String> = []
  /// Each place where the parser had to recover.
  package private(set) var unread: [Diagnostic] = []
  /// The modules that each file imports.
  package private(set) var imports: [[String]] = []

  /// Call it on a deep stack.
  package init(_ files: [SourceFile], conditions: BuildConditions) throws {
    self.files = files
    self.conditions = conditions
    paths = files.map(\.name)
    folders = paths.map { $0.split(separator: "/") }
    for (index, file) in files.enumerated() {
      let start = Origin(line: 1, column: 1, file: Int32(index))
      let tokens = try Lexer(file.bytes, at: start, recovers: true).tokens
      var parser = Parser(conditions.select(from: tokens) { unread.append($0) }, isApp: true)
      declarations += try parser.parseFile()
      unread += parser.unread
      imports.append(parser.imports)
      modules.formUnion(parser.imports)
    }
    // After a recovery the same text may be read again, and fail in the same place.
    var seen: Set<SourcePosition> = []
    unread = unread.filter { seen.insert($0.origin.position).inserted }
  }
}

extension BuildConditions.Platform {
  /// The platform whose framework more files import outside any `#if`.
  package init(importedBy files: [SourceFile]) {
    var lead = 0
    for file in files {
      var open = 0
      for line in file.bytes.split(separator: 0x0A).prefix(60) {
        func starts(_ text: String) -> Bool { line.starts(with: text.utf8) }
        open += starts("#if") ? 1 : starts("#endif") ? -1 : 0
        guard open == 0 else { continue }
        lead +=
          starts("import AppKit") || starts("import Cocoa") ? 1 : starts("import UIKit") ? -1 : 0
      }
    }
    self = lead > 0 ? .macos : .ios
  }
}
