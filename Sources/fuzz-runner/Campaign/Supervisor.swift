import DiffModel
import Foundation
import Generators
import ScreenCheck

/// One job of a campaign: it feeds cases to a worker, and saves and shrinks what comes of them.
struct Supervisor {
  private static let shrinkingSeconds: Double = 300
  /// Keeps two jobs from replacing one hazard's witness at once.
  private static let witnessLock: NSLock = NSLock()

  private let campaign: Campaign
  private let worker: WorkerHandle<CaseService>
  private let settings: Settings
  private let seed: UInt64

  private var corpus: CorpusFolder { campaign.plan.corpus }

  init(_ campaign: Campaign) {
    let state = campaign.snapshot
    self.campaign = campaign
    settings = state.settings
    seed = state.seed
    worker = WorkerHandle(settings, limits: campaign.plan.limits) { campaign.isStopped }
  }

  func work() throws {
    do {
      while let job = campaign.nextJob() {
        switch job {
        case .check(let numbers): try check(numbers)
        case .follow(let followUp): try follow(followUp)
        }
      }
    } catch is Abandoned {
      // The run was interrupted. Whatever was being shrunk is on disk already.
    }
  }

  private func check(_ numbers: Range<Int>) throws {
    var next = numbers.lowerBound
    var goesSingly = false
    var repeats = 0
    while next < numbers.upperBound, !campaign.isStopped, !campaign.isOutOfTime {
      do {
        let batch = next..<(goesSingly ? next + 1 : numbers.upperBound)
        guard case .checked(let tally) = try worker.ask(.check(campaign.source, batch)) else {
          throw UsageError("a worker gave an answer that makes no sense")
        }
        campaign.report(.success(tally), from: next)
        (next, repeats) = (tally.cases.upperBound, 0)
        // A failure is saved at once, and does not wait for the rest of the batch.
        while let followUp = campaign.nextFollowUp() { try follow(followUp) }
      } catch let breakdown as Breakdown {
        if breakdown.isFromOutside { continue }
        // The batch is tried again a case at a time. A case is deterministic, so a breakdown that
        // does not repeat came from outside too. A new kind must repeat more often to be believed.
        if goesSingly { repeats += 1 }
        goesSingly = true
        guard repeats >= (campaign.failure(breakdown.key) == nil ? 2 : 1) else { continue }
        campaign.report(.failure(breakdown), from: next)
        next += 1
        goesSingly = false
        repeats = 0
        // The rest of the batch may break down as slowly, so this one is saved first.
        while let followUp = campaign.nextFollowUp() { try follow(followUp) }
      }
    }
  }

  /// A case's scenario. If making it breaks the worker, that is as far as the step that does so.
  private func scenario(ofCase number: Int) throws -> Scenario? {
    func describe(stages: Int?) throws -> (source: String, isWhole: Bool)? {
      do {
        guard
          case .described(let source, let isWhole) = try worker.ask(
            .describe(campaign.source, number, stages: stages))
        else { return nil }
        return (source, isWhole)
      } catch is Breakdown {
        return nil
      }
    }
    var (found, stages) = (try describe(stages: nil), 0)
    while found?.isWhole != true, let longer = try describe(stages: stages) {
      (found, stages) = (longer, stages + 1)
    }
    return found.flatMap { try? Scenario(source: $0.source) }
  }

  /// Nil if the worker has none to give, or breaks down over it.
  private func scenario(for request: CaseRequest, within seconds: Double? = nil) throws -> Scenario?
  {
    do {
      guard case .scenario(let source?) = try worker.ask(request, within: seconds) else {
        return nil
      }
      return try? Scenario(source: source)
    } catch is Breakdown {
      return nil
    }
  }

  private func follow(_ followUp: Campaign.FollowUp) throws {
    func provenance(_ number: Int) -> String {
      let shard = campaign.plan.shard
      return "\(seed), case \(number)"
        + (shard.count == 1 ? "" : " of shard \(shard.index)/\(shard.count)")
    }
    switch followUp {
    case .violation(let name, let number):
      guard
        case .scenario(let source?) = try? worker.ask(
          .violation(campaign.source, number, invariant: name))
      else {
        return campaign.record(campaign.failure(name), as: name, isDone: true)
      }
      guard var scenario = try? Scenario(source: source) else {
        return reportUnsaved(source, number: number)
      }
      scenario.header.seed = provenance(number)
      try handle(scenario, as: scenario.header.invariant?.text ?? "")
    case .refusal(let number): saveRefusal(of: number, from: provenance(number))
    case .breakdown(let breakdown, let number):
      // A file that passes would be no evidence.
      guard var scenario = try scenario(ofCase: number),
        try worker.breakdown(on: scenario.source) != nil
      else {
        Console.error(
          "case \(number) of seed \(seed) \(breakdown.cause), but gives no scenario that does so")
        let failure = CampaignState.Failure(
          invariant: breakdown.kind.rawValue, detail: breakdown.detail, views: 0, steps: 0,
          shrinks: 1)
        return campaign.record(failure, as: breakdown.key, isDone: true)
      }
      (scenario.header.title, scenario.header.seed) = (breakdown.detail, provenance(number))
      scenario.header.invariant = Scenario.Word(breakdown.kind.rawValue)
      scenario.header.fault = settings.fault.map { Scenario.Word($0) }
      try handle(scenario, as: breakdown.key)
    case .unshrunk(let key, let path):
      guard let scenario = try? Files.program(at: path).scenario else {
        return campaign.record(nil, as: key, isDone: true)
      }
      try shrinkAndSave(scenario, as: key)
    case .hazard(let hazard, let number):
      guard let found = try scenario(ofCase: number),
        let witness = try scenario(
          for: .witness(found.source, hazard: hazard.rawValue), within: Self.shrinkingSeconds)
      else { return }
      Self.witnessLock.withLock {
        let path = corpus.path(of: hazard)
        if let saved = try? Files.program(at: path),
          (try? Replay(saved, invariants: Invariant.all))?.failures == [],
          !hazard.prefers(witness, to: saved.scenario)
        {
          return
        }
        Console.attempt { try OutputFile(path, for: .scenario).write(witness.source) }
      }
    }
  }

  /// A scenario that is refused cannot be shrunk, so the shortest of the first few is kept as it is.
  private func saveRefusal(of number: Int, from provenance: String) {
    let key = Breakdown.Kind.refusal.rawValue
    let earlier = campaign.failure(key)
    guard case .refused(let text, var failure)? = try? worker.ask(.refusal(campaign.source, number))
    else {
      return campaign.record(earlier, as: key, isDone: true)
    }
    failure.shrinks = (earlier?.shrinks ?? 0) + 1
    if var earlier, (earlier.views, earlier.steps) <= (failure.views, failure.steps) {
      earlier.shrinks = failure.shrinks
      return campaign.record(earlier, as: key, isDone: true)
    }
    let path = Files.join(
      corpus.failures, "\(key)-\(StableHash(text).value.hexDigits.prefix(8)).swift")
    do {
      try Files.write("// seed: \(provenance)\n" + text, to: path)
      failure.path = path
      if let old = earlier?.path, old != path { try? Files.remove(old) }
    } catch {
      Console.error("\(error), so here is the failure:\n\(text)")
    }
    finish(failure, as: key)
  }

  /// Only a broken printer gives a scenario that does not read back; its text is still the evidence.
  private func reportUnsaved(_ source: String, number: Int) {
    Console.error(
      "case \(number) of seed \(seed) violates an invariant, and does not read back:\n\(source)")
    let name = Invariant.all.map(\.name).first { source.contains("// invariant: \($0)\n") } ?? ""
    campaign.record(
      .init(invariant: name, detail: "The printed scenario does not read back", views: 0, steps: 0),
      as: name, isDone: true)
  }

  private func handle(_ scenario: Scenario, as key: String) throws {
    if campaign.failure(key) == nil {
      // An earlier run's file for the same failure will do, unless that run never got to shrink it.
      for (path, known) in corpus.failures(like: scenario)
      where try failsTheSame(known, as: scenario) {
        var failure = CampaignState.Failure(known, at: path)
        guard !path.hasSuffix(Self.unshrunkSuffix) else {
          campaign.record(failure, as: key, isDone: false)
          return try shrinkAndSave(known, as: key)
        }
        (failure.wasKnown, failure.shrinks) = (true, 1)
        return finish(failure, as: key)
      }
      let path = corpus.path(ofFailure: scenario).dropLast(".swift".count) + Self.unshrunkSuffix
      let isSaved = (try? Files.write(scenario.source, to: String(path))) != nil
      campaign.record(
        CampaignState.Failure(scenario, at: isSaved ? String(path) : nil), as: key, isDone: false)
    }
    try shrinkAndSave(scenario, as: key)
  }

  private static let unshrunkSuffix: String = "-unshrunk.swift"

  private func failsTheSame(_ known: Scenario, as found: Scenario) throws -> Bool {
    do {
      guard case .violated(let names) = try worker.ask(.probe(known.source)) else { return false }
      return names.contains(found.header.invariant?.text ?? "")
    } catch let breakdown as Breakdown {
      return breakdown.detail == found.header.title
    }
  }

  private func shrinkAndSave(_ scenario: Scenario, as key: String) throws {
    guard var failure = campaign.failure(key) else { return }
    var shrunk = scenario
    do {
      let isBreakdown = Breakdown.Kind(rawValue: failure.invariant) != nil
      shrunk =
        try isBreakdown
        ? worker.shrinkBreakdown(scenario)
        : self.scenario(for: .shrink(scenario.source), within: Self.shrinkingSeconds) ?? scenario
    } catch {
      if failure.path == nil {
        Console.error("this failure could not be saved, so here it is:\n\(scenario.source)")
      }
      throw error
    }
    let earlier = failure
    let saved = earlier.path.flatMap { try? Files.program(at: $0).scenario }
    if earlier.shrinks == 0 || saved.map(shrunk.isSmaller) ?? false {
      // Another run that shares the corpus may have got there first.
      let rival = try corpus.failures(like: shrunk).first {
        try $0.path != earlier.path && !$0.path.hasSuffix(Self.unshrunkSuffix)
          && failsTheSame($0.scenario, as: shrunk)
      }
      let path = rival?.path ?? corpus.path(ofFailure: shrunk)
      do {
        if rival == nil { try Files.write(shrunk.source, to: path) }
        failure = CampaignState.Failure(rival?.scenario ?? shrunk, at: path)
        failure.wasKnown = rival != nil
        if let old = earlier.path, old != path { try? Files.remove(old) }
      } catch {
        Console.error("\(error), so here is the failure:\n\(shrunk.source)")
        failure = CampaignState.Failure(shrunk, at: earlier.path)
      }
    }
    failure.shrinks = earlier.shrinks + 1
    guard earlier.shrinks == 0 else {
      return campaign.record(failure, as: key, isDone: true)
    }
    finish(failure, as: key)
  }

  private func finish(_ failure: CampaignState.Failure, as key: String) {
    campaign.record(failure, as: key, isDone: true)
    guard failure.path != nil else { return }
    // A smaller file may yet take this one's place, so only the report names it.
    let command = CampaignReport.replayCommand(for: corpus.failures, fault: settings.fault)
    Console.note("\(failure.invariant) is violated; replay it with: \(command)")
  }
}

extension WorkerHandle<CaseService> {
  /// What goes wrong when a scenario is checked, short of a violation.
  func breakdown(on source: String, within seconds: Double? = nil) throws -> Breakdown? {
    do {
      _ = try ask(.probe(source), within: seconds)
      return nil
    } catch let breakdown as Breakdown {
      return breakdown.isFromOutside ? nil : breakdown
    }
  }

  /// Shrinks a crash or a hang, with each attempt made in the worker. Its title says how it fails.
  func shrinkBreakdown(_ scenario: Scenario) throws -> Scenario {
    var interruption: (any Error)?
    let shrunk = ScenarioShrinker.shrink(scenario) { [self] program in
      guard interruption == nil else { return false }
      do {
        // Each attempt that still hangs costs the whole wait, so the wait is short here.
        let wait = scenario.header.invariant?.text == Breakdown.Kind.hang.rawValue ? 0.2 : nil
        guard
          try breakdown(on: program.scenario.source, within: wait)?.detail == scenario.header.title
        else { return false }
        return scenario.header.fault == nil || Trial(program).completes(under: .equatableFirst)
      } catch {
        interruption = error
        return false
      }
    }
    if let interruption { throw interruption }
    return try breakdown(on: shrunk.source)?.detail == scenario.header.title ? shrunk : scenario
  }
}
