import DiffModel
import Foundation
import ScreenCheck

/// The proved fixes of `scan` or `cost`, as one diff of the app's files.
struct Patch {
  private(set) var fixed: Int = 0
  /// Each one that it leaves alone, with the reason.
  private var omissions: [String] = []
  private let files: AppFiles
  /// By the index of their file.
  private var edits: [Int: [TextEdit]] = [:]
  private var imports: [TextEdit] = []
  private var diffableFiles: [Int: Bool] = [:]

  /// - Parameter remedies: Each with the place of what it is for.
  init(_ remedies: [(place: SourcePosition, remedy: AppRemedy?)], of files: AppFiles) throws {
    self.files = files
    for (place, remedy) in remedies {
      if let reason = try add(remedy) {
        omissions.append("\(files.paths[place.file]):\(place.line): \(reason)")
      } else {
        fixed += 1
      }
    }
  }

  func write(to file: OutputFile) throws {
    try file.write(try text())
    for omission in omissions { Console.warning("the patch leaves out \(omission.printable)") }
  }

  /// - Returns: Why it was not added, if it was not.
  private mutating func add(_ remedy: AppRemedy?) throws -> String? {
    guard let remedy, remedy.fix != nil else {
      return remedy?.advice.map { "one could \($0)" } ?? "no fix was proved"
    }
    for file in remedy.edits?.map(\.file) ?? [] where diffableFiles[file] == nil {
      diffableFiles[file] = try diff(of: [], to: file) != nil
    }
    guard var own = remedy.edits, own.allSatisfy({ diffableFiles[$0.file] == true }) else {
      return "its fix cannot be written as a diff of that file"
    }
    // One edit can cure two findings, or be a part of the fix for another.
    own.removeAll { edits[$0.file]?.contains($0) == true }
    guard !own.contains(where: { edits[$0.file]?.contains(where: $0.meets) == true }) else {
      return "its fix meets another, so run this again after this patch"
    }
    for edit in own { edits[edit.file, default: []].append(edit) }
    for edit in remedy.imports where !imports.contains(edit) { imports.append(edit) }
    return nil
  }

  private func text() throws -> String {
    // An import goes before whatever else is put at the top of its file.
    try edits.sorted { $0.key < $1.key }.compactMap { file, own in
      try diff(of: imports.filter { $0.file == file } + own, to: file)
    }.joined()
  }

  private func diff(of edits: [TextEdit], to file: Int) throws -> String? {
    let path = files.paths[file]
    let saved = try Files.read(path)
    return UnifiedDiff.text(
      of: edits, to: try SourceFile(name: path, data: saved), saved: saved,
      path: files.repository.portablePath(of: path))
  }
}
