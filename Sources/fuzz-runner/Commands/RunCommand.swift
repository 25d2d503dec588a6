import DiffModel
import Foundation
import Generators
import ScreenCheck

extension Command {
  static let run: Command = Command(
    name: "run",
    summary: "Generate scenarios, check every invariant, and save each distinct failure.",
    details: "A run that is interrupted or killed is carried on by the next with the same options.",
    options: [
      Option("duration", "TIME", "How long to run, as in 30s, 10m or 8h (default: 30s)."),
      Option("cases", "N", "How many cases to run, in place of a duration."),
      Option("seed", "N", "The same seed gives the same cases (default: a new one)."),
      Option("jobs", "N", "Worker processes (default: one a core)."),
      Option("corpus", "DIR", "Failures are saved in DIR/failures (default: Corpus)."),
      Option("state", "DIR", "Where to keep progress (default: .fuzz-state)."),
      Option("shard", "I/N", "Be machine I of N, from 1/N to N/N; each gets its own cases."),
      Option("invariant", "NAME", "Check only this invariant. May be repeated."),
      Option("profile", "NAME", "Check only under this profile. May be repeated."),
      .fault,
      Option("timeout", "TIME", "A case that takes more processor time is a hang (default: 5s)."),
      Option("memory", "MB", "A worker that holds more has run away (default: 1024)."),
      Option("blind", nil, "With --invariant, do not aim the cases at its premise."),
      Option("save-hazards", nil, "Save the smallest witness of each hazard in DIR/hazards."),
      Option("junit", "FILE", "Also write the report as JUnit XML."),
      .json,
    ], example: "run --duration 8h --junit report.xml"
  ) { arguments in
    let plan = try plan(from: arguments)
    let settings = try settings(from: arguments)
    let seed = try arguments.seed()
    let junit = try arguments.text("junit").map { try OutputFile($0, for: .junit) }
    let key = stateKey(
      of: plan, settings, seed: seed, checksAll: arguments.all("invariant").isEmpty,
      isBlind: arguments.has("blind"))
    // A shard that finds nothing must still leave a folder to merge.
    if arguments.has("corpus") || arguments.has("shard") { try? Files.makeFolder(plan.corpus.path) }
    var stateFile = openState(in: try arguments.text("state") ?? ".fuzz-state", key: key)
    // A random seed stays below 2^53, which every JSON reader holds exactly.
    var state = CampaignState(seed: seed ?? .random(in: 0..<1 << 32), settings: settings)
    if let earlier = try stateFile?.load(), !earlier.isFinished, !plan.budget.isSpent(by: earlier) {
      // It takes up the invariants that have been added since it began.
      state = earlier
      state.settings = settings
      Console.note("Resuming seed \(state.seed) after \(state.cases.grouped) cases.")
    }

    let campaign = Campaign(plan, resuming: state)
    let signals = Platform.onInterrupt { campaign.stop() }
    var progress = CampaignProgress(campaign)
    var nextSave = 0.0
    func save(_ state: CampaignState) {
      // Soon at first, and then rarely enough to spare a disk over a night.
      nextSave = campaign.elapsed + min(max(campaign.elapsed / 10, 0.5), 20)
      do { try stateFile?.save(state) } catch {
        Console.error("\(error); going on, but this run cannot be resumed")
        stateFile = nil
      }
    }
    save(state)
    state = try withExtendedLifetime(signals) {
      try campaign.run { state in
        progress.show(state)
        if campaign.elapsed >= nextSave { save(state) }
      }
    }
    save(state)
    Console.redraw("")

    let report = CampaignReport(state, resumedCases: campaign.firstCase, corpus: plan.corpus)
    for name in report.unexercised {
      Console.warning("\(name) was never exercised: no case met its premise")
    }
    if arguments.has("json") { try Console.print(json: report) } else { Console.print(report.text) }
    try junit?.write(report.junit)
    return report.hasFindings ? .finding : .success
  }

  private static func plan(from arguments: Arguments) throws -> Campaign.Plan {
    let (cases, seconds) = (try arguments.count("cases"), try arguments.seconds("duration"))
    guard cases == nil || seconds == nil else {
      throw UsageError("give --cases or --duration, not both")
    }
    var plan = Campaign.Plan(
      budget: cases.map(Campaign.Budget.cases) ?? .seconds(seconds ?? 30),
      jobs: try arguments.count("jobs", in: 1...256)
        ?? ProcessInfo.processInfo.activeProcessorCount,
      corpus: CorpusFolder(path: try arguments.text("corpus") ?? "Corpus"))
    plan.limits.seconds = try arguments.seconds("timeout") ?? plan.limits.seconds
    plan.limits.megabytes =
      try arguments.count("memory", in: 64...1_000_000) ?? plan.limits.megabytes
    plan.isAimed = !arguments.all("invariant").isEmpty && !arguments.has("blind")
    plan.savesHazards = arguments.has("save-hazards")
    if let shard = try arguments.text("shard") {
      let numbers = shard.split(separator: "/", omittingEmptySubsequences: false).map {
        Int($0) ?? 0
      }
      guard numbers.count == 2, numbers[0] >= 1, numbers[0] <= numbers[1] else {
        throw UsageError("--shard needs I/N with I from 1 to N, as in 2/4, not '\(shard)'")
      }
      plan.shard = (numbers[0], numbers[1])
    }
    return plan
  }

  private static func settings(from arguments: Arguments) throws -> Settings {
    var settings = Settings(fault: try arguments.fault()?.name)
    let invariants = try arguments.all("invariant").map(Catalog.invariant)
    let profiles = try arguments.all("profile").map(Catalog.profile)
    if !profiles.isEmpty { settings.profiles = Profile.named.filter(profiles.contains).map(\.name) }
    let applicable = Invariant.all.filter {
      $0.profiles.contains { settings.profiles.contains($0.name) }
    }.map(\.name)
    if let moot = invariants.first(where: { !applicable.contains($0.name) }) {
      throw UsageError(
        "\(moot.name) does not apply under \(settings.profiles.joined(separator: ", "))")
    }
    settings.invariants = applicable.filter { name in
      invariants.isEmpty || invariants.contains { $0.name == name }
    }
    return settings
  }

  /// What names a campaign's state file. It must not change from one release to the next, so a run
  /// that checks every invariant, or every profile, goes by those that the first release had.
  private static func stateKey(
    of plan: Campaign.Plan, _ settings: Settings, seed: UInt64?, checksAll: Bool, isBlind: Bool
  ) -> String {
    let original = Invariant.original.map(\.name)
    let invariants = settings.invariants.filter { !checksAll || original.contains($0) }
    let isEveryProfile = settings.profiles == Settings().profiles
    let profiles = isEveryProfile ? Profile.all.map(\.name) : settings.profiles
    return [
      "\(invariants)", "\(profiles)", settings.fault ?? "", seed.map(String.init) ?? "",
      "\(plan.shard.index)/\(plan.shard.count)", "\(!isBlind)", "\(plan.savesHazards)",
      plan.corpus.path,
    ].joined(separator: " ")
  }

  private static func openState(in folder: String, key: String) -> StateFile? {
    do {
      if let file = try StateFile(in: folder, key: key) { return file }
      Console.warning(
        "another run with these options is using '\(folder)', so this one cannot be resumed")
    } catch {
      Console.error("\(error); going on, but this run cannot be resumed")
    }
    return nil
  }
}

extension Campaign.Budget {
  fileprivate func isSpent(by state: CampaignState) -> Bool {
    if case .cases(let count) = self { state.cases >= count } else { false }
  }
}
