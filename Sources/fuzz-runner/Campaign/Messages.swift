import DiffModel
import Generators
import ScreenCheck

/// What a campaign checks. Two campaigns with equal settings and seeds try the same cases.
struct Settings: Codable, Equatable {
  var invariants: [String] = Invariant.all.map(\.name)
  var profiles: [String] = Profile.all.map(\.name)
  var fault: String?
}

/// What one case may cost.
struct CaseLimits: Codable {
  var seconds: Double = 5
  var megabytes: Int = 1024
}

/// From the supervisor to a worker, as a line of JSON. Scenarios travel as their source.
enum Request: Codable {
  case configure(Settings, CaseLimits)
  case check(Recipe)
  /// Makes a case without checking it, to recover one that broke a worker.
  case describe(Recipe)
  /// Checks a scenario, and answers with the invariants that it violates.
  case probe(String)
  case shrink(String)
  case witness(String, hazard: String)
  /// Reads an app, which the three that follow are about.
  case open(ScanSettings, CaseLimits)
  case survey
  case scan(SourcePosition)
  case complete(AppFinding, savesWitness: Bool)
}

enum Response: Codable {
  case checked(CaseResult)
  case scenario(String?)
  case violated([String])
  case surveyed(Survey)
  case scanned(ViewScan)
  case completed(AppScanner.Completion)
}

struct CaseResult: Codable {
  /// Bit masks, by position in the settings' invariants and in ``Hazard/allCases``.
  var premises: Int = 0
  var hazards: Int = 0
  var bodyEvaluations: Int = 0
  var liveViews: Int = 0
  /// For each invariant violated, the scenario as it would be saved.
  var violations: [String: String] = [:]
  /// The coverage that is new to this worker, and if there is any, the choices that reached it.
  var coverage: [UInt32] = []
  var choices: Script = Script([])
}

/// A case that a worker did not survive.
struct Breakdown: Error, Equatable {
  /// Each stands where an invariant's name would, in reports and in saved files.
  enum Kind: String {
    case trap = "never-traps"
    case hang = "never-hangs"
    case memory = "memory-is-bounded"
  }

  let kind: Kind
  /// As in "crashes: signal 11".
  let cause: String

  var detail: String { "Checking this scenario \(cause)" }
}
