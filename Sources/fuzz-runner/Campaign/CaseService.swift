import DiffModel
import Foundation
import Generators
import ScreenCheck

/// A campaign's worker, which runs cases.
struct CaseService: Service {
  static let command: String = "--worker"
  /// A batch ends after this long, so that a slow build is not taken for a hang.
  private static let batchTime: Duration = .milliseconds(100)
  /// A scanner's invariant runs a program thousands of times, and that is no hang either.
  private static let casesPerScan: Int = 20

  private let invariants: [Invariant]
  private let profiles: [Profile]
  private let fault: Fault?
  private var counter: (source: CaseSource, counter: Tally.Counter)?

  init(_ settings: Settings) throws {
    invariants = try settings.invariants.map(Catalog.invariant).map { invariant in
      guard Invariant.ofScanner.contains(where: { $0.name == invariant.name }) else {
        return invariant
      }
      return invariant.preceded { Watchdog.shared.allow(cases: Self.casesPerScan) }
    }
    profiles = try settings.profiles.map(Catalog.profile)
    fault = try settings.fault.map(Catalog.fault)
  }

  mutating func answer(_ request: CaseRequest) throws -> CaseResponse {
    func read(_ source: String) throws -> Program {
      try Program(reading: SourceFile(name: "case", text: source))
    }
    switch request {
    case .check(let source, let numbers):
      var counter =
        self.counter.flatMap { $0.source == source ? $0.counter : nil }
        ?? Tally.Counter(checker(source))
      defer { self.counter = (source, counter) }
      let deadline = ContinuousClock.now + Self.batchTime
      return .checked(counter.tally(numbers) { .now < deadline })
    case .describe(let source, let number, let stages):
      return checker(source).scenario(number, upTo: stages ?? .max).map {
        .described($0.source, isWhole: $1)
      } ?? .scenario(nil)
    case .violation(let source, let number, let name):
      let result = try checker(source).check(number)
      let violation = Violation(
        of: try Catalog.invariant(name), in: result.trial, profiles: [result.profile])
      return .scenario(violation?.saved(seed: nil).source)
    case .refusal(let source, let number):
      do { _ = try checker(source).check(number) } catch let refusal as Refusal {
        var scenario = refusal.scenario
        let profile = checker(source).profile(of: number)
        scenario.header.title = refusal.reason
        scenario.header.profiles = profile == .equatableFirst ? [] : [profile]
        scenario.header.invariant = Scenario.Word(Breakdown.Kind.refusal.rawValue)
        scenario.header.fault = fault.map { Scenario.Word($0.name) }
        return .refused(scenario.source, summary: CampaignState.Failure(scenario, at: nil))
      }
      return .scenario(nil)
    case .probe(let source):
      let trial = Trial(try read(source), fault: fault, hazardProfile: profiles.first)
      return .violated(
        invariants.filter { Violation(of: $0, in: trial, profiles: profiles) != nil }.map(\.name))
    case .shrink(let source):
      let program = try read(source)
      let header = program.scenario.header
      let invariant = try Catalog.invariant(header.invariant?.text ?? "")
      let violation = Violation(
        of: invariant, in: Trial(program, fault: fault), profiles: program.scenario.profiles)
      return .scenario(violation?.shrunk().saved(seed: header.seed).source)
    case .witness(let source, let hazard):
      return .scenario(
        try Catalog.hazard(hazard).witness(
          shrinking: try read(source).scenario, under: profiles[0], asLesson: true
        ).source)
    }
  }

  private func checker(_ source: CaseSource) -> CaseChecker {
    CaseChecker(
      CaseStream(
        seed: source.seed, invariants: invariants, profiles: profiles, isAimed: source.isAimed),
      fault: fault, seeksHazards: source.seeksHazards)
  }
}
