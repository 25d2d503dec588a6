import DiffModel
import Foundation
import Generators
import ScreenCheck

/// The process that runs cases, so that a crash or a hang costs the supervisor nothing.
struct Worker {
  static let commandName: String = "--worker"
  static let outOfMemoryStatus: Int32 = 86

  private var invariants: [Invariant] = []
  private var profiles: [Profile] = []
  private var fault: Fault?
  private var opened: (app: App, survey: Survey)?
  private var reported: Set<UInt32> = []

  /// Answers requests on standard input until it closes.
  static func serve() -> Never {
    // Ctrl-C goes to the whole process group, and it is the supervisor that decides what it means.
    signal(SIGINT, SIG_IGN)
    Platform.disableCoreDumps()
    var worker = Worker()
    let (decoder, encoder) = (JSONDecoder(), JSONEncoder())
    do {
      while let line = readLine() {
        let response = try worker.answer(try decoder.decode(Request.self, from: Data(line.utf8)))
        Platform.writeAll(Array(try encoder.encode(response)) + [0x0A], to: STDOUT_FILENO)
      }
    } catch {
      Console.note("Fatal error: \((error as? Diagnostic)?.message ?? "\(error)")")
      exit(ExitStatus.badInput.rawValue)
    }
    exit(0)
  }

  /// Ends this process if it outgrows its limit or outlives its supervisor, even in mid-hang.
  private static func watch(megabytes: Int) {
    let supervisor = getppid()
    Thread.detachNewThread {
      while getppid() == supervisor {
        if Platform.peakMemory >> 20 > megabytes { _exit(outOfMemoryStatus) }
        Thread.sleep(forTimeInterval: 0.1)
      }
      _exit(0)
    }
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
      Self.watch(megabytes: limits.megabytes)
      return .scenario(nil)
    case .open(let settings, let limits):
      Self.watch(megabytes: limits.megabytes)
      opened = try settings.read()
      return .scenario(nil)
    case .survey: return opened.map { .surveyed($0.survey) } ?? .scenario(nil)
    case .scan(let position):
      guard let app = opened?.app, let view = app.view(at: position) else { return .scenario(nil) }
      return .scanned(app.scan(view))
    case .complete(let finding, let savesWitness):
      let witness = savesWitness ? opened?.app.witness(of: finding)?.source : nil
      return .completed(AppScanner.Completion(fix: opened?.app.fix(for: finding), witness: witness))
    case .check(let recipe):
      return .checked(try check(recipe))
    case .describe(let recipe):
      return .scenario(try recipe.make().program.scenario.source)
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

  private mutating func check(_ recipe: Recipe) throws -> CaseResult {
    let (program, choices) = try recipe.make()
    let trial = Trial(program, fault: fault, hazardProfile: profiles.first)
    var result = CaseResult()
    for (index, invariant) in invariants.enumerated() {
      let outcomes = profiles.map { trial.outcome(of: invariant, under: $0) }
      if outcomes.contains(where: { $0 != .doesNotApply }) { result.premises |= 1 << index }
      guard outcomes.contains(where: \.isViolated) else { continue }
      result.violations[invariant.name] =
        Violation(of: invariant, in: trial, profiles: profiles)?.saved(seed: nil).source
    }
    let hazards = trial.hazards
    for (index, hazard) in Hazard.allCases.enumerated() where hazards.contains(hazard) {
      result.hazards |= 1 << index
    }
    (result.bodyEvaluations, result.liveViews) = (trial.bodyEvaluations, trial.liveViews)
    result.coverage = trial.coverage.filter { reported.insert($0).inserted }
    if !result.coverage.isEmpty { result.choices = choices }
    return result
  }
}
