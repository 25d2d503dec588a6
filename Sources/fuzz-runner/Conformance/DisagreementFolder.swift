import DiffModel

/// Saves each disagreement as soon as it is found, and later replaces some with what they shrink to.
struct DisagreementFolder {
  private let path: String
  private let profile: Profile
  private let shrinks: Int
  /// The gravest kind first, and then the smallest. Only those that will be shrunk keep their case.
  private var saved:
    [(example: Conformance.Case?, departure: ConformReport.Departure, rank: (Int, Int))] = []

  /// - Parameter shrinks: How many to shrink in the end.
  init(_ path: String, profile: Profile, shrinks: Int) {
    self.path = path
    self.profile = profile
    self.shrinks = shrinks
  }

  var departures: [ConformReport.Departure] { saved.map(\.departure) }

  mutating func add(_ cases: [Conformance.Case]) {
    for example in cases {
      guard case .disagrees(let found) = example.verdict, let departure = save(example) else {
        continue
      }
      let gravity = Disagreement.Kind.allCases.firstIndex(of: found.kind) ?? 0
      saved.append((example, departure, (gravity, example.program.scenario.source.utf8.count)))
    }
    saved.sort { $0.rank < $1.rank }
    for index in saved.indices.dropFirst(shrinks) { saved[index].example = nil }
  }

  mutating func shrink(by conformance: Conformance) throws {
    for case (let index, (let example?, let first, _)) in saved.enumerated() {
      Console.note("Shrinking \(example.name)")
      guard let smaller = save(try conformance.shrink(example)), smaller.path != nil else {
        continue
      }
      saved[index].departure = smaller
      if let old = first.path, !departures.contains(where: { $0.path == old }) {
        try Files.remove(old)
      }
    }
  }

  /// Nil unless it is a disagreement. One that cannot be written is printed.
  private func save(_ example: Conformance.Case) -> ConformReport.Departure? {
    guard case .disagrees(let disagreement) = example.verdict else { return nil }
    let (model, engine) = (disagreement.model, disagreement.engine)
    let scenario = expectingModel(example.program.scenario, through: disagreement.frame)
    let record = scenario.source + "// The engine gave: \(engine.contrast(with: model))\n"
    let file = Files.join(path, "\(profile)-\(StableHash(record).value.hexDigits.prefix(8)).swift")
    var isSaved = true
    do { try Files.write(record, to: file) } catch {
      Console.report(error)
      Console.note(record)
      isSaved = false
    }
    return ConformReport.Departure(
      scenario: example.name, kind: disagreement.kind.rawValue, step: disagreement.frame,
      model: model.contrast(with: engine),
      engine: engine.contrast(with: model), views: scenario.viewNames.count,
      steps: scenario.steps.count,
      path: isSaved ? file : nil)
  }

  private func expectingModel(_ original: Scenario, through frame: Int) -> Scenario {
    let scenario = original.retitled(
      "An engine departs from \(profile) in the last step",
      steps: Array(original.steps.prefix(frame)))
    return (try? scenario.expectingModel(under: [profile], claims: ["evaluated", "screen"]))
      ?? scenario
  }
}
