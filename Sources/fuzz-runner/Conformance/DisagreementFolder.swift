import DiffModel

/// Saves each disagreement as soon as it is found, and later replaces some with what they shrink to.
struct DisagreementFolder {
  private let path: String
  private let profile: Profile
  /// The smallest first.
  private var saved: [(example: Conformance.Case, departure: ConformReport.Departure, size: Int)] =
    []

  init(_ path: String, profile: Profile) { (self.path, self.profile) = (path, profile) }

  var departures: [ConformReport.Departure] { saved.map(\.departure) }

  mutating func add(_ cases: [Conformance.Case]) {
    for example in cases {
      if let departure = save(example) {
        saved.append((example, departure, example.program.scenario.source.utf8.count))
      }
    }
    saved.sort { $0.size < $1.size }
  }

  mutating func shrink(smallest count: Int, by conformance: Conformance) throws {
    for (index, (example, first, _)) in saved.prefix(count).enumerated() {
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
      scenario: example.name, step: disagreement.frame, model: model.contrast(with: engine),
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
