import DiffModel
import Foundation
import Generators

/// All that a campaign has learnt. It is saved as it goes, so that the next run can carry on.
struct CampaignState: Codable {
  struct Failure: Codable {
    /// Nil if it could not be saved, and was printed.
    var path: String?
    let invariant: String
    var detail: String
    var views: Int
    var steps: Int
    /// How many cases that fail in this way have been shrunk to the end.
    var shrinks: Int = 0
    /// Whether the file was in the corpus, or in a report, before this run. It is then left alone.
    var wasKnown: Bool = false
  }

  static let currentFormat: Int = 1

  var format: Int = currentFormat
  let seed: UInt64
  var settings: Settings
  var isFinished: Bool = false
  /// Cases are counted in order, so this is also the number of the next.
  var cases: Int = 0
  var seconds: Double = 0
  var bodyEvaluations: Int = 0
  var checked: [String: Int] = [:]
  var violations: [String: Int] = [:]
  var hazards: [String: Int] = [:]
  /// How many cases had up to 1, 2, 4, 8… live views.
  var sizes: [Int] = []
  /// By what makes a failure distinct: an invariant, and for a crash its message.
  var failures: [String: Failure] = [:]
  // A file from the first release has none of the rest.
  /// For each invariant that has been violated, the key of the failure that stands for it.
  var standIns: [String: String]?
  /// For each failure, a case that shows it, in case its file is lost.
  var failingCases: [String: Int]?
  /// How many cases were searched for hazards.
  var hazardCases: Int?
  /// For each rule that has been exercised under a profile, the first case that did so.
  var rules: [String: Int]?

  /// Takes the tallies in order.
  mutating func count(_ tally: Tally) {
    for (name, count) in zip(settings.invariants, tally.checked) {
      checked[name, default: 0] += count
    }
    for name in tally.violations.flatMap(\.names) { violations[name, default: 0] += 1 }
    if !tally.refusals.isEmpty {
      violations[Breakdown.Kind.refusal.rawValue, default: 0] += tally.refusals.count
    }
    for name in tally.hazards.flatMap(\.names) { hazards[name, default: 0] += 1 }
    hazardCases = (hazardCases ?? cases) + tally.hazards.count
    sizes += repeatElement(0, count: max(0, tally.sizes.count - sizes.count))
    for (bucket, count) in tally.sizes.enumerated() { sizes[bucket] += count }
    rules = (rules ?? [:]).merging(tally.newRules) { first, _ in first }
    bodyEvaluations += tally.bodyEvaluations
    cases = tally.cases.upperBound
  }

  /// The key of the failure that a case belongs to.
  ///
  /// One bug mostly violates several invariants. Those that one case violates together are taken
  /// for one bug, and one failure stands for them all.
  mutating func failureKey(forViolating names: [String]) -> String {
    var standIns = standIns ?? [:]
    let known = names.compactMap { standIns[$0] ?? (failures[$0] == nil ? nil : $0) }
    let key = known.first ?? names[0]
    for (name, other) in standIns where known.contains(other) { standIns[name] = key }
    for name in names + known { standIns[name] = key }
    self.standIns = standIns
    return key
  }
}

extension CampaignState.Failure {
  init(_ scenario: Scenario, at path: String?) {
    self.init(
      path: path, invariant: scenario.header.invariant?.text ?? "",
      detail: scenario.header.title ?? "",
      views: scenario.viewNames.count, steps: scenario.steps.count)
  }
}

/// The file that holds one campaign's state.
struct StateFile {
  private struct Version: Decodable {
    let format: Int
  }

  let path: String

  /// Nil if another run is using it.
  ///
  /// - Parameter key: What a later run must share with this one to carry on from it.
  init?(in folder: String, key: String) throws {
    let name = Files.join(folder, "campaign-\(StableHash(key).value.hexDigits)")
    if !Files.isFolder(folder) {
      // Wherever the folder is made, it stays out of version control.
      try Files.write("*\n", to: Files.join(folder, ".gitignore"))
    }
    guard try Platform.lockUntilExit(name + ".lock") else { return nil }
    path = name + ".json"
  }

  func load() throws -> CampaignState? {
    guard FileManager.default.fileExists(atPath: path) else { return nil }
    let data = try Files.read(path, limit: 1 << 28)
    let advice = "move it away, or pass another --state folder"
    if let format = try? JSONDecoder().decode(Version.self, from: data).format,
      format != CampaignState.currentFormat
    {
      throw UsageError(
        "'\(path)' is in format \(format), and only format \(CampaignState.currentFormat) is known; \(advice)"
      )
    }
    guard let state = try? JSONDecoder().decode(CampaignState.self, from: data),
      (0..<1 << 50).contains(state.cases),
      (0..<1e10).contains(state.seconds)
    else { throw UsageError("'\(path)' is damaged; \(advice)") }
    return state
  }

  func save(_ state: CampaignState) throws {
    try Files.write(try JSON.text(of: state, isPretty: false), to: path)
  }
}
