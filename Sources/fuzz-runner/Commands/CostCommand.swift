import DiffModel
import ScreenCheck

extension Command {
  /// How many events are shown unless all are asked for, and are given a try at a fix.
  private static let costliest: Int = 10
  /// The same for each view that is named. Its events mostly share their causes.
  private static let fixesForAView: Int = 3

  static let cost: Command = Command(
    name: "cost", operands: "PATH…",
    summary: "Count the bodies that each event of an app runs: which ran for nothing, and why?",
    details: """
      It needs no build and no edits. Typing, dragging, scrolling, ticks and streams come first. Each
      fix has been tried on the model. It exits 0 unless a limit is passed.
      """,
    options: AppChoice.options + [
      Option("all", nil, "Show every event, and not only the ten costliest, with whole trees."),
      Option("write", "TYPE.PROPERTY", "Count a change to this, in place of the events."),
      Option(
        "inputs", nil, "Say how each view's inputs are compared, and which callers defeat that."),
      Option("max-waste", "N", "Exit 1 if an event has more needless runs than this."),
      Option("max-complexity", "N", "Exit 1 if a body is more complex than this."),
      Option("html", "FILE", "Write one page with each tree beside the app's source."),
      Option("patch", "FILE", "Write the proved fixes, for 'git apply'."),
      .json,
    ],
    example: "cost MyApp --view ChatScreen"
  ) { arguments in
    let choice = try AppChoice(arguments)
    let limits = CostReport.Limits(
      waste: try arguments.count("max-waste", in: 0...1_000_000_000),
      complexity: try arguments.count("max-complexity", in: 0...1_000_000_000))
    let page = try arguments.text("html").map { try OutputFile($0, for: .page) }
    let patch = try arguments.text("patch").map { try OutputFile($0, for: .patch) }
    try OutputFile.requireDistinct([page, patch])
    guard !arguments.has("inputs") else { return try showInputs(of: choice, arguments) }

    // Each worker reads the whole app, which for one view would take longer than the work.
    let jobs = choice.names.isEmpty ? choice.jobs : min(choice.jobs, choice.names.count)
    let session = try CostSession(choice.settings, jobs: jobs, choose: choice.views)
    let costs = try session.count(writing: try arguments.text("write"))
    let ranked = EventCost.rankedForVariety(costs.flatMap(\.events))
    let showsAll = arguments.has("all") || !choice.names.isEmpty
    let chosen = ranked.enumerated().filter { rank, event in
      showsAll || rank < costliest || event.needless > limits.waste ?? .max
    }
    let fixes = choice.names.isEmpty ? costliest : fixesForAView * choice.names.count
    let events = try session.complete(chosen.map(\.element), fixing: fixes)
    let report = CostReport(
      events, of: ranked.count, choice.settings, session, costs: costs, limits: limits,
      complexities: limits.complexity == nil ? [] : try session.complexities())
    if arguments.has("json") {
      try Console.print(json: report)
    } else {
      Console.print(report.text(isFolded: !arguments.has("all")))
    }
    guard costs.contains(where: { $0.failure == nil }) else {
      throw UsageError("no view could be run")
    }
    if let page {
      Console.attempt {
        try page.write(try Page.html(of: report))
        Console.note("Wrote \(page.path).")
      }
    }
    if let patch { Console.attempt { try write(fixesOf: events, in: choice.files, to: patch) } }
    return report.errors.isEmpty ? .success : .finding
  }

  private static func showInputs(of choice: AppChoice, _ arguments: Arguments) throws -> ExitStatus
  {
    let others = ["write", "max-waste", "max-complexity", "html", "patch"]
    if let other = others.first(where: arguments.has) {
      throw UsageError("--inputs counts no event, so it does not go with --\(other)")
    }
    let session = try CostSession(choice.settings, jobs: 1, choose: choice.views)
    let report = InputReport(try session.inputTables(), paths: choice.settings.paths)
    if arguments.has("json") { try Console.print(json: report) } else { Console.print(report.text) }
    return .success
  }

  /// An event's other fixes were not tried together with its best, and may then save nothing.
  private static func write(fixesOf events: [EventCost], in files: AppFiles, to file: OutputFile)
    throws
  {
    let best = events.compactMap { event in
      event.savings.first { $0.obstacle == nil }.map {
        (place: event.place, remedy: Optional($0.remedy))
      }
    }
    let patch = try Patch(best, of: files)
    try patch.write(to: file)
    Console.note(
      "Wrote fixes for \(patch.fixed) of \(events.count.counting("event")) to \(file.path).")
  }
}
