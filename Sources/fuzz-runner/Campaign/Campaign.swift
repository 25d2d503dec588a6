import DiffModel
import Foundation
import Generators

/// Hands out cases to the jobs and counts their results in order, so that the counts depend on
/// the seed and on nothing else. Every member is guarded by one lock.
final class Campaign: @unchecked Sendable {
  enum Budget {
    case cases(Int)
    case seconds(Double)
  }

  struct Plan {
    var budget: Budget
    var jobs: Int
    var limits: CaseLimits = CaseLimits()
    var corpus: CorpusFolder
    var shard: (index: Int, count: Int) = (1, 1)
    /// Whether cases are aimed at the premises of the invariants that are checked.
    var isAimed: Bool = false
    var savesHazards: Bool = false
  }

  /// Work that a case has given rise to.
  enum FollowUp {
    case violation(of: String, number: Int)
    case breakdown(Breakdown, number: Int)
    case refusal(number: Int)
    case hazard(Hazard, number: Int)
    /// A file that an earlier run saved and did not get to shrink.
    case unshrunk(key: String, path: String)
  }

  enum Job {
    case check(Range<Int>)
    case follow(FollowUp)
  }

  /// Shrinking can end in a local minimum, so a large result is tried again from another case.
  private static let shrinksPerFailure: Int = 6
  private static let shrinksPerHazard: Int = 40
  private static let casesPerJob: Int = 128
  /// How far the jobs may get ahead of the count, while one of them waits on a hang.
  private static let lead: Int = 1 << 16

  let plan: Plan
  let source: CaseSource
  let firstCase: Int
  private let lock: NSCondition = NSCondition()

  private let start: ContinuousClock.Instant = .now
  private let earlierSeconds: Double
  private var state: CampaignState
  private var issued: Int
  private var waiting: [Int: Result<Tally, Breakdown>] = [:]
  private var followUps: [FollowUp] = []
  private var beingShrunk: Set<String> = []
  private var runningJobs: Int
  private var stopped: Bool = false
  private var firstError: (any Error)?

  init(_ plan: Plan, resuming state: CampaignState) {
    self.plan = plan
    self.state = state
    issued = state.cases
    firstCase = state.cases
    earlierSeconds = state.seconds
    runningJobs = plan.jobs
    let seed = plan.shard.count == 1 ? state.seed : StableHash("\(state.seed) \(plan.shard)").value
    source = CaseSource(seed: seed, isAimed: plan.isAimed, seeksHazards: plan.savesHazards)
    findLostFailuresAgain()
    for (key, failure) in self.state.failures.sorted(by: { $0.key < $1.key }) {
      if failure.shrinks == 0, let path = failure.path, beingShrunk.insert(key).inserted {
        followUps.append(.unshrunk(key: key, path: path))
      }
    }
  }

  /// Goes back to the case behind each failure whose file has gone.
  ///
  /// - Parameter includingUnsaved: Whether to try again with those that could not be saved at all.
  private func findLostFailuresAgain(includingUnsaved: Bool = true) {
    for (key, failure) in state.failures.sorted(by: { $0.key < $1.key })
    where !beingShrunk.contains(key) {
      guard failure.path.map({ !FileManager.default.fileExists(atPath: $0) }) ?? includingUnsaved
      else { continue }
      state.failures[key] = nil
      guard let number = state.failingCases?[key], claim(key, for: number, retries: 1) else {
        continue
      }
      switch Breakdown.Kind(rawValue: failure.invariant) {
      case nil: followUps.append(.violation(of: key, number: number))
      case .refusal?: followUps.append(.refusal(number: number))
      case let kind?:
        followUps.append(.breakdown(Breakdown(kind, detail: failure.detail), number: number))
      }
    }
  }

  /// Runs the jobs to the end, calling `tick` a few times a second.
  func run(tick: (CampaignState) -> Void) throws -> CampaignState {
    for _ in 0..<plan.jobs {
      Thread.detachNewThread { [self] in
        let outcome = Result { try withDeepStack { try Supervisor(self).work() } }
        withLock {
          if case .failure(let error) = outcome {
            (firstError, stopped) = (firstError ?? error, true)
          }
          runningJobs -= 1
        }
      }
    }
    var ticks = 0
    while withLock({ runningJobs > 0 }) {
      Thread.sleep(forTimeInterval: 0.02)
      ticks += 1
      if ticks % 10 == 0 { tick(snapshot) }
    }
    if let firstError { throw firstError }
    state.isFinished = !stopped
    dropDuplicates()
    // The report names these files, so a run that carries on must leave them where they are.
    for (key, failure) in state.failures where failure.shrinks > 0 && failure.path != nil {
      state.failures[key]?.wasKnown = true
    }
    return snapshot
  }

  /// A failure that has turned out to be another's bug goes only once that other is on the disk.
  private func dropDuplicates() {
    for (key, failure) in state.failures {
      guard let other = state.standIns?[key], other != key, let kept = state.failures[other]?.path,
        FileManager.default.fileExists(atPath: kept)
      else { continue }
      if let path = failure.path, path != kept, !failure.wasKnown { try? Files.remove(path) }
      state.failures[key] = nil
    }
  }

  /// The seconds of this run, without those of any that it carries on from.
  var elapsed: Double { start.duration(to: .now) / .seconds(1) }

  var snapshot: CampaignState {
    withLock {
      state.seconds = earlierSeconds + elapsed
      return state
    }
  }

  var isStopped: Bool { withLock { stopped } }

  func stop() { withLock { stopped = true } }

  private func withLock<Output>(_ body: () -> Output) -> Output {
    lock.lock()
    defer {
      lock.broadcast()
      lock.unlock()
    }
    return body()
  }

  // MARK: For the jobs

  func nextJob() -> Job? {
    withLock {
      while !stopped {
        findLostFailuresAgain(includingUnsaved: false)
        if !followUps.isEmpty { return .follow(followUps.removeFirst()) }
        var end = issued + Self.casesPerJob
        if case .cases(let count) = plan.budget { end = min(end, count) }
        guard issued < end, !isOutOfTime else { return nil }
        guard issued >= state.cases + Self.lead else {
          defer { issued = end }
          return .check(issued..<end)
        }
        _ = lock.wait(until: Date(timeIntervalSinceNow: 0.1))
      }
      return nil
    }
  }

  func nextFollowUp() -> FollowUp? {
    withLock { followUps.isEmpty ? nil : followUps.removeFirst() }
  }

  var isOutOfTime: Bool {
    if case .seconds(let seconds) = plan.budget { elapsed >= seconds } else { false }
  }

  /// - Parameter number: The first case of the tally, or the one that broke down.
  func report(_ result: Result<Tally, Breakdown>, from number: Int) {
    withLock {
      waiting[number] = result
      while let result = waiting.removeValue(forKey: state.cases) {
        switch result {
        case .success(let tally):
          note(tally)
          state.count(tally)
        case .failure(let breakdown):
          if claim(breakdown.key, for: state.cases, retries: 1) {
            followUps.append(.breakdown(breakdown, number: state.cases))
          }
          state.violations[breakdown.kind.rawValue, default: 0] += 1
          state.cases += 1
        }
      }
    }
  }

  private func note(_ tally: Tally) {
    for violation in tally.violations {
      let key = state.failureKey(forViolating: violation.names)
      if violation.names.contains(key),
        claim(key, for: violation.number, retries: Self.shrinksPerFailure)
      {
        followUps.append(.violation(of: key, number: violation.number))
      }
    }
    for number in tally.refusals
    where claim(Breakdown.Kind.refusal.rawValue, for: number, retries: Self.shrinksPerFailure) {
      followUps.append(.refusal(number: number))
    }
    var counts = state.hazards
    for seen in tally.hazards where plan.savesHazards {
      for hazard in seen.names.compactMap(Hazard.init)
      where counts[hazard.rawValue, default: 0] < Self.shrinksPerHazard {
        counts[hazard.rawValue, default: 0] += 1
        followUps.append(.hazard(hazard, number: seen.number))
      }
    }
  }

  /// Whether a failure is worth shrinking: it is new, or what is saved of it is still large.
  private func claim(_ key: String, for number: Int, retries: Int) -> Bool {
    state.failingCases = (state.failingCases ?? [:]).merging([key: number]) { first, _ in first }
    if let known = state.failures[key],
      known.wasKnown || known.shrinks >= retries || (known.views <= 2 && known.steps <= 2)
    {
      return false
    }
    return beingShrunk.insert(key).inserted
  }

  func failure(_ key: String) -> CampaignState.Failure? { withLock { state.failures[key] } }

  func record(_ failure: CampaignState.Failure?, as key: String, isDone: Bool) {
    withLock {
      state.failures[key] = failure
      if isDone { beingShrunk.remove(key) }
    }
  }
}

extension Breakdown {
  /// Crashes with different messages are different failures, unless only their numbers differ.
  var key: String { "\(kind.rawValue): \(detail.filter { !$0.isNumber })" }
}
