import DiffModel

/// What `conform` found, as JSON and as text.
struct ConformReport: Encodable {
  struct Departure: Encodable {
    let scenario: String
    let kind: String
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

  /// A file that was not tried, and what in it the engine lacks.
  struct Omission: Encodable {
    let scenario: String
    let feature: String
  }

  /// One line of the file of known differences, and how many scenarios it covered.
  struct Acceptance: Encodable {
    let entry: String
    let line: Int
    var scenarios: Int = 0
  }

  let profile: String
  let compared: String
  private(set) var scenarios: Int = 0
  private(set) var agreed: Int = 0
  private(set) var failures: [Trouble] = []
  private(set) var known: [Acceptance]
  var disagreements: [Departure] = []
  var leftOut: [Omission] = []
  var fit: Fit?

  init(_ conformance: Conformance) {
    profile = conformance.profile.name
    compared = conformance.scope.rawValue
    known = conformance.known.entries.map { Acceptance(entry: $0.text, line: $0.line) }
  }

  private var accepted: Int { known.map(\.scenarios).reduce(0, +) }

  /// With no scenario tried, nothing has been shown to agree.
  var isClean: Bool { scenarios > 0 && agreed + accepted == scenarios }

  mutating func count(_ example: Conformance.Case, coveredBy entry: KnownDifferences.Entry?) {
    scenarios += 1
    if let index = known.firstIndex(where: { $0.line == entry?.line }) {
      known[index].scenarios += 1
      return
    }
    switch example.verdict {
    case .agrees: agreed += 1
    case .disagrees: break
    case .failed(let failure):
      failures.append(
        Trouble(scenario: example.name, kind: failure.kind.rawValue, detail: failure.detail))
    }
  }

  var text: String {
    let unlisted = disagreements.count > 20 ? ["and \(disagreements.count - 20) more"] : []
    var sections: [String] = disagreements.prefix(20).map(describe)
    sections += unlisted + troubles + omissions
    if let fit { sections.append(fit.text) }
    sections.append(Console.styled(counts, isClean ? .green : .red))
    return sections.joined(separator: "\n\n")
  }

  private func describe(_ departure: Departure) -> String {
    let what =
      switch Disagreement.Kind(rawValue: departure.kind) {
      case .stale?: "is staler than the oracle"
      case .fresher?: "is fresher than \(profile)"
      default: "departs from \(profile)"
      }
    let moment = departure.step == 0 ? "in the first render" : "in step \(departure.step)"
    return """
      \(departure.path ?? departure.scenario): the engine \(what) \(moment) [\(departure.kind)]
        model:  \(departure.model)
        engine: \(departure.engine)
        from:   \(departure.scenario)
      """
  }

  private var troubles: [String] {
    let texts = failures.map { "the engine \($0.kind) (\($0.detail))" }
    return texts.uniqued.map { trouble in
      let names = zip(texts, failures).filter { $0.0 == trouble }.map(\.1.scenario)
      return "\(names[0])\(names.count == 1 ? "" : " and \(names.count - 1) more"): \(trouble)"
    }
  }

  /// What was not looked at, and the accepted differences that did not turn up.
  private var omissions: [String] {
    let features = leftOut.map(\.feature)
    let reasons = features.uniqued.map { name in "\(features.count { $0 == name }) for \(name)" }
    let lines =
      (leftOut.isEmpty
        ? [] : ["Left out \(leftOut.count.counting("file")): \(reasons.joined(separator: ", "))."])
      + known.filter { $0.scenarios == 0 }.map {
        "No scenario showed the known difference on line \($0.line): \($0.entry)"
      }
    return lines.isEmpty ? [] : [lines.joined(separator: "\n")]
  }

  private var counts: String {
    let stale = disagreements.count { $0.kind == Disagreement.Kind.stale.rawValue }
    let parts = [
      "\(agreed.grouped) agree",
      "\(disagreements.count.grouped) disagree\(stale == 0 ? "" : " (\(stale.grouped) stale)")",
      known.isEmpty ? nil : "\(accepted.grouped) known", "\(failures.count.grouped) not run",
      "under \(profile)", compared == Disagreement.Scope.all.rawValue ? nil : "by screens alone",
    ]
    return parts.compactMap(\.self).joined(separator: ", ")
  }
}
