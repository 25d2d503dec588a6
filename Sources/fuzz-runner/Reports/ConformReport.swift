import DiffModel

/// What `conform` found, as JSON and as text.
struct ConformReport: Encodable {
  struct Departure: Encodable {
    let scenario: String
    /// 0 for the first render.
    let step: Int
    let model: String
    let engine: String
    let views: Int
    let steps: Int
    /// Nil if it could not be saved.
    let path: String?
  }

  struct Trouble: Encodable {
    let scenario: String
    let kind: String
    let detail: String
  }

  let profile: String
  let scenarios: Int
  let agreed: Int
  private(set) var disagreements: [Departure] = []
  let failures: [Trouble]
  let fit: Fit?

  init(_ cases: [Conformance.Case], profile: Profile) {
    (self.profile, scenarios, fit) = (profile.name, cases.count, Fit(cases, asked: profile))
    agreed = cases.count { if case .agrees = $0.verdict { true } else { false } }
    failures = cases.compactMap { example in
      guard case .failed(let failure) = example.verdict else { return nil }
      return Trouble(scenario: example.name, kind: failure.kind.rawValue, detail: failure.detail)
    }
  }

  /// Saves every disagreement as it is, and then replaces the smallest few with what they shrink to.
  mutating func save(
    _ cases: [Conformance.Case], in folder: String, shrinking limit: Int,
    by conformance: Conformance
  ) throws {
    func save(_ example: Conformance.Case) -> Departure? {
      guard case .disagrees(let disagreement) = example.verdict else { return nil }
      let record =
        (try? conformance.record(of: example, disagreement)) ?? example.program.scenario.source
      var path: String? = Files.join(
        folder, "\(profile)-\(StableHash(record).value.hexDigits.prefix(8)).swift")
      do { try Files.write(record, to: path ?? "") } catch {
        Console.report(error)
        Console.note(record)
        path = nil
      }
      return Departure(
        scenario: example.name, step: disagreement.frame,
        model: disagreement.model.contrast(with: disagreement.engine),
        engine: disagreement.engine.contrast(with: disagreement.model),
        views: example.program.scenario.viewNames.count,
        steps: disagreement.frame, path: path)
    }
    var saved = cases.compactMap { example in
      save(example).map {
        (example, departure: $0, size: example.program.scenario.source.utf8.count)
      }
    }
    saved.sort { $0.size < $1.size }
    for (index, (example, first, _)) in saved.prefix(limit).enumerated() {
      Console.note("Shrinking \(example.name)")
      guard let smaller = save(try conformance.shrink(example)), smaller.path != nil else {
        continue
      }
      saved[index].departure = smaller
      if let old = first.path, !saved.contains(where: { $0.departure.path == old }) {
        try Files.remove(old)
      }
    }
    disagreements = saved.map(\.departure)
  }

  var text: String {
    let departures = disagreements.prefix(20).map { departure in
      """
      \(departure.path ?? departure.scenario): the engine departs from \(profile) \(departure.step == 0 ? "in the first render" : "in step \(departure.step)")
        model:  \(departure.model)
        engine: \(departure.engine)
        from:   \(departure.scenario)
      """
    }
    let unlisted = disagreements.count > 20 ? ["and \(disagreements.count - 20) more"] : []
    let troubles = failures.map { "the engine \($0.kind) (\($0.detail))" }
    let grouped = troubles.uniqued.map { trouble in
      let names = zip(troubles, failures).filter { $0.0 == trouble }.map(\.1.scenario)
      return "\(names[0])\(names.count == 1 ? "" : " and \(names.count - 1) more"): \(trouble)"
    }
    let counts =
      "\(agreed.grouped) agree, \(disagreements.count.grouped) disagree, \(failures.count.grouped) not run, under \(profile)"
    let summary = Console.styled(counts, agreed == scenarios ? .green : .red)
    return (departures + unlisted + grouped + (fit.map { [$0.text] } ?? []) + [summary]).joined(
      separator: "\n\n")
  }
}
