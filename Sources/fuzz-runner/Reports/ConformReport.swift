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
  let disagreements: [Departure]
  let failures: [Trouble]
  let fit: Fit?

  init(_ cases: [Conformance.Case], disagreements: [Departure], profile: Profile) {
    self.disagreements = disagreements
    (self.profile, scenarios, fit) = (profile.name, cases.count, Fit(cases, asked: profile))
    agreed = cases.count { if case .agrees = $0.verdict { true } else { false } }
    failures = cases.compactMap { example in
      guard case .failed(let failure) = example.verdict else { return nil }
      return Trouble(scenario: example.name, kind: failure.kind.rawValue, detail: failure.detail)
    }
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
