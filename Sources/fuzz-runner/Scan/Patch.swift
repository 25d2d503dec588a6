import DiffModel
import ScreenCheck

/// The proved fixes for a scan's errors, as one diff of the app's files.
struct Patch {
  private(set) var text: String = ""
  private(set) var fixed: Int = 0
  /// Each error that it leaves alone, with the reason.
  private(set) var omissions: [String] = []

  init(_ items: [Triage.Item], paths: [String], roots: [String]) throws {
    func diff(_ edits: [TextEdit]) throws -> String? {
      let files = try Dictionary(grouping: edits, by: \.file).sorted { $0.key < $1.key }.map {
        index, own in
        let saved = try Files.read(paths[index])
        return UnifiedDiff.text(
          of: own, to: try SourceFile(name: paths[index], data: saved), saved: saved,
          path: AppFiles.portablePath(of: paths[index], under: roots))
      }
      return files.contains(nil) ? nil : files.compactMap { $0 }.joined()
    }
    var edits: [TextEdit] = []
    for (finding, completion) in items where finding.witness.isError {
      let place = "\(paths[finding.problem.position.file]):\(finding.problem.position.line)"
      guard let fix = completion.fix else {
        omissions.append("\(place): no fix was proved")
        continue
      }
      guard let own = fix.edits, try diff(own) != nil else {
        omissions.append("\(place): its fix cannot be written as a diff of that file")
        continue
      }
      // One edit can cure two findings.
      if !Set(own).isSubset(of: edits) {
        guard !own.contains(where: { edit in edits.contains(where: edit.meets) }) else {
          omissions.append("\(place): its fix meets another, so scan again after this patch")
          continue
        }
        edits += own
      }
      fixed += 1
    }
    text = try diff(edits) ?? ""
  }
}
