import DiffModel
import Foundation
import ScreenCheck

/// The proved fixes for a scan's errors, as one diff of the app's files.
struct Patch {
  private(set) var fixed: Int = 0
  /// Each error that it leaves alone, with the reason.
  private(set) var omissions: [String] = []
  private let files: AppFiles
  /// By the index of their file.
  private var edits: [Int: [TextEdit]] = [:]
  private var imports: [TextEdit] = []
  private var diffableFiles: [Int: Bool] = [:]

  init(_ items: [Triage.Item], of files: AppFiles) throws {
    self.files = files
    for (finding, completion) in items where finding.isError {
      if let reason = try add(completion.remedy) {
        let place = finding.problem.position
        omissions.append("\(files.paths[place.file]):\(place.line): \(reason)")
      } else {
        fixed += 1
      }
    }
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
      return "its fix meets another, so scan again after this patch"
    }
    for edit in own { edits[edit.file, default: []].append(edit) }
    for edit in remedy.imports where !imports.contains(edit) { imports.append(edit) }
    return nil
  }

  func text() throws -> String {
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
