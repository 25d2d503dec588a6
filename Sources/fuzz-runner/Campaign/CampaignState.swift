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
    /// Whether the file was in the corpus before this campaign, which must then leave it alone.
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
  /// By what makes a failure distinct: its invariant, and for a crash its message.
  var failures: [String: Failure] = [:]
  var pool: CoveragePool = CoveragePool()

  mutating func count(_ result: CaseResult, of recipe: Recipe) {
    for (index, name) in settings.invariants.enumerated() where result.premises & 1 << index != 0 {
      checked[name, default: 0] += 1
    }
    for (index, hazard) in Hazard.allCases.enumerated() where result.hazards & 1 << index != 0 {
      hazards[hazard.rawValue, default: 0] += 1
    }
    for name in result.violations.keys { violations[name, default: 0] += 1 }
    if result.liveViews > 0 {
      let bucket = Int.bitWidth - (result.liveViews - 1).leadingZeroBitCount
      sizes += repeatElement(0, count: max(0, bucket + 1 - sizes.count))
      sizes[bucket] += 1
    }
    bodyEvaluations += result.bodyEvaluations
    pool.consider(recipe, number: cases, choices: result.choices, reaching: result.coverage)
    cases += 1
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
    let data = try Files.read(path, limit: .max)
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
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    try Files.write(String(decoding: try encoder.encode(state), as: UTF8.self) + "\n", to: path)
  }
}
