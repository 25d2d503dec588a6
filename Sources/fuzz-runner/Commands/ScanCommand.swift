import DiffModel
import ScreenCheck

extension Command {
  static let scan: Command = Command(
    name: "scan", operands: "PATH…",
    summary:
      "Fuzz every view of an app's source, as it is: what can go stale, lose state or waste work?",
    details: """
      It needs no build and no edits. What the app's own code was seen to do, in answer to taps, replies
      and the like, is an error, and exits 1. What rests on an assumption is a warning, as are lost state
      and waste. What only a made-up write has shown is a lead.

      To accept one finding, put '// diffing:ignore HAZARD - reason' on its line or above it.
      """,
    options: AppChoice.options + [
      Option(
        "all", nil,
        "Show the leads, all the waste, each view that has a hole, and all that was left out."),
      Option("strict", nil, "Exit 1 for a warning too, unless it is accepted."),
      Option("out", "DIR", "Save each finding's witness there, as a scenario that replays."),
      Option("baseline", "FILE", "Accept the findings that are in this file."),
      Option("write-baseline", "FILE", "Accept every finding, and write them to this file."),
      Option("format", "NAME", "Print text, sarif, github or json (default: text)."),
      Option("html", "FILE", "Write one page with every finding and its witness."),
      Option("patch", "FILE", "Write the proved fixes for errors, for 'git apply'."),
      Option("duration", "TIME", "Go on searching for this long, where coverage still grows."),
      .json,
    ],
    example: "scan MyApp --exclude Generated --out findings"
  ) { arguments in
    let choice = try AppChoice(arguments)
    let (files, settings) = (choice.files, choice.settings)
    let outputs = try ScanOutputs(arguments, files, settings)
    let duration = try arguments.seconds("duration")
    let session = try ScanSession(
      settings, jobs: choice.jobs, savesWitnesses: outputs.needsWitnesses, choose: choice.views)
    let progress = outputs.folder.flatMap {
      duration == nil
        ? nil : ScanProgressFile(in: $0, settings, session.survey, views: choice.names)
    }
    if let earlier = progress?.load() {
      session.schedule = earlier
      Console.note("Carrying on from an earlier scan of the same source.")
    }
    let results = try session.run(for: duration) { soFar in
      outputs.save(soFar, of: session)
      Console.attempt { try progress?.save(session.schedule) }
    }
    Console.attempt { try progress?.save(session.schedule) }
    let report = try outputs.finish(results, of: session)
    let fails = report.errors > 0 || (arguments.has("strict") && report.warnings > 0)
    return fails ? .finding : .success
  }
}
