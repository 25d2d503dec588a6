import DiffModel
import Foundation

extension Command {
  static let corpus: Command = Command(
    name: "corpus", operands: "merge DIR… | minimize | stats",
    summary: "Combine the results of shards, drop duplicates, or count.",
    details: """
      merge     Copy the failures and hazards of other corpus folders into this one.
      minimize  Keep the smallest of the saved failures that fail in the same way.
      stats     Count the files, views and steps in each folder.

      Nothing in rules or evidence is ever changed.
      """,
    options: [Option("corpus", "DIR", "The corpus to work on (default: Corpus)."), .json],
    example: "corpus merge shard-1 shard-2"
  ) { arguments in
    let (action, folders) = (arguments.operands.first ?? "", Array(arguments.operands.dropFirst()))
    let named = try arguments.text("corpus")
    guard ["merge", "minimize", "stats"].contains(action) else {
      throw UsageError(
        "expected 'merge', 'minimize' or 'stats'\(Spelling.hint(for: action, in: ["merge", "minimize", "stats"]))"
      )
    }
    guard action == "merge" ? !folders.isEmpty : folders.count <= (named == nil ? 1 : 0) else {
      throw UsageError(
        action == "merge" ? "name the folders to merge" : "'corpus \(action)' works on one folder")
    }
    var keeper = CorpusKeeper(
      CorpusFolder(path: named ?? (action == "merge" ? nil : folders.first) ?? "Corpus"))
    for folder in action == "merge" ? folders : [keeper.corpus.path] where !Files.isFolder(folder) {
      let error = SystemError("cannot read the folder '\(folder)'", code: ENOENT)
      // One shard that is missing must not cost the failures of the others.
      guard action == "merge", folders.contains(where: Files.isFolder) else { throw error }
      Console.fail(error)
    }
    if action == "stats" {
      let rows = keeper.statistics()
      let cells = rows.map { [$0.name, $0.files.grouped, $0.views.grouped, $0.steps.grouped] }
      let table = Table([["folder", "files", "views", "steps"]] + cells).text()
      if arguments.has("json") {
        try Console.print(json: ["folders": rows])
      } else {
        Console.print(table)
      }
    } else {
      let (verb, paths) =
        action == "merge"
        ? ("added", try keeper.merge(folders)) : ("removed", try keeper.minimize())
      let lines = paths.map { "\(verb) \($0)" } + ["\(paths.count.counting("file")) \(verb)."]
      if arguments.has("json") {
        try Console.print(json: [verb: paths])
      } else {
        Console.print(lines.joined(separator: "\n"))
      }
    }
    return keeper.sawBadFile ? .badInput : .success
  }
}
