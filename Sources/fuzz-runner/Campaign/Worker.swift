import DiffModel
import Foundation
import Generators
import ScreenCheck

/// The process that runs cases, so that a crash or a hang costs the supervisor nothing.
struct Worker {
  static let commandName: String = "--worker"
  /// A batch ends after this long, so that a slow build is not taken for a hang.
  private static let batchTime: Duration = .milliseconds(100)

  private let watchdog: Watchdog = Watchdog()
  private var invariants: [Invariant] = []
  private var profiles: [Profile] = []
  private var fault: Fault?
  private var opened: OpenApp?
  private var counter: (source: CaseSource, counter: Tally.Counter)?

  /// Answers requests on standard input until it closes.
  static func serve() -> Never {
    // Ctrl-C goes to the whole process group, and it is the supervisor that decides what it means.
    signal(SIGINT, SIG_IGN)
    Platform.disableCoreDumps()
    var worker = Worker()
    let (decoder, encoder) = (JSONDecoder(), JSONEncoder())
    do {
      while let line = readLine() {
        let order = try decoder.decode(Order.self, from: Data(line.utf8))
        worker.watchdog.allow(seconds: order.seconds)
        let response = try worker.answer(order.request)
        worker.watchdog.allow(seconds: .infinity)
        Platform.writeAll(Array(try encoder.encode(response)) + [0x0A], to: STDOUT_FILENO)
      }
    } catch {
      Console.note("Fatal error: \((error as? Diagnostic)?.message ?? "\(error)")")
      exit(ExitStatus.badInput.rawValue)
    }
    exit(0)
  }

  private mutating func answer(_ request: Request) throws -> Response {
    func read(_ source: String) throws -> Program {
      try Program(reading: SourceFile(name: "case", text: source))
    }
    switch request {
    case .configure(let settings, let limits):
      invariants = try settings.invariants.map(Catalog.invariant)
      profiles = try settings.profiles.map(Catalog.profile)
      fault = try settings.fault.map(Catalog.fault)
      watchdog.start(megabytes: limits.megabytes)
      return .scenario(nil)
    case .open(let settings, let limits):
      watchdog.start(megabytes: limits.megabytes)
      opened = try OpenApp(settings)
      return .scenario(nil)
    case .survey: return try opened.map { .surveyed(try $0.survey()) } ?? .scenario(nil)
    case .scan(let chosen, let round):
      guard let app = try opened?.builds.app(on: chosen.platform),
        let view = app.view(at: chosen.position)
      else { return .scenario(nil) }
      return .scanned(app.scan(view, round: round))
    case .complete(let finding, let savesWitness):
      let app = try opened?.builds.app(on: finding.witness.platform)
      let witness = savesWitness ? app?.witness(of: finding)?.source : nil
      return .completed(AppScanner.Completion(fix: app?.fix(for: finding), witness: witness))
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
        (scenario.header.title, scenario.header.profiles) = (
          refusal.reason, profile == .equatableFirst ? [] : [profile]
        )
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
        seed: source.seed, invariants: invariants, profiles: profiles, isGuided: source.isGuided),
      fault: fault, seeksHazards: source.seeksHazards)
  }
}
