import DiffModel
import Generators

/// The scenarios that `conform` tries: the given files, and then generated ones.
struct ScenarioSupply {
  typealias Entry = (name: String, program: Program)

  /// So many generated scenarios in a row are left out only if all of them would be.
  private static let mostLeftOut: Int = 5_000

  /// The files that were left out, each with the reason.
  private(set) var leftOut: [ConformReport.Omission] = []
  private var files: ArraySlice<Entry> = []
  private let conformance: Conformance
  private let seed: UInt64
  private var stream: CaseStream
  private var number: Int = 0
  /// How many more to generate.
  private var toGenerate: Int

  init(paths: [String], generating count: Int, seed: UInt64, for conformance: Conformance) throws {
    self.conformance = conformance
    self.seed = seed
    toGenerate = count
    stream = CaseStream(seed: seed)
    // A real engine compares stored content by the closures and wrappers inside its modifiers,
    // which the model does not have.
    stream.excluded = Features(conformance.missing.map(\.generated) + [.richContent, .chains])
    for path in paths {
      let whole = try Files.programWithWarnings(at: path)
      guard !whole.scenario.namesUpdateLoop else {
        leftOut.append(ConformReport.Omission(scenario: path, feature: Hazard.updateLoop.rawValue))
        continue
      }
      let program = try whole.scenario.located { scenario in
        _ = try Simulation(whole, profile: scenario.profiles[0], after: whole.steps)
        return try conformance.runnable(whole)
      }
      if let feature = conformance.lack(for: program) {
        leftOut.append(ConformReport.Omission(scenario: path, feature: feature.name))
      } else {
        files.append((path, program))
      }
    }
  }

  var fileCount: Int { files.count }

  /// Fewer than `count` only when there are no more.
  mutating func next(_ count: Int) throws -> [Entry] {
    var entries = Array(files.prefix(count))
    files = files.dropFirst(count)
    while entries.count < count, toGenerate > 0 {
      entries.append(try generate())
      toGenerate -= 1
    }
    return entries
  }

  private mutating func generate() throws -> Entry {
    for _ in 0..<Self.mostLeftOut {
      defer { number += 1 }
      let program = try stream.program(number)
      // Effects that settle under one profile may not under another.
      guard !program.scenario.namesUpdateLoop, let runnable = try? conformance.runnable(program),
        conformance.lack(for: runnable) == nil
      else { continue }
      return ("seed \(seed), case \(number)", runnable)
    }
    throw UsageError("--without leaves out every scenario that is generated")
  }
}
