import DiffModel

extension Auditor {
  func report(excuses: [String: AuditReport.Excuse]) -> AuditReport {
    var report = AuditReport(
      heading: "Audit of \(TypeFacts.of(sample.type).name), seed \(seed)", verdicts: verdicts)
    func isInside(_ path: String, _ outer: String) -> Bool {
      path == outer || path.hasPrefix(outer + ".") || path.hasPrefix(outer + "[]")
    }
    var (hidden, gaps): ([Hidden], [Site]) = ([], [])
    let pinned = alternatives.supplied.filter(\.isPinned).compactMap(\.path)
    for (path, verdict) in verdicts.sorted(by: { $0.key < $1.key }) where !pinned.contains(path) {
      let excuse = excuses.filter { isInside(path, $0.key) }.max { $0.key.count < $1.key.count }
      if let excuse {
        guard let objection = objection(to: excuse.value, for: path, verdict) else { continue }
        report.problems.append("The excuse for '\(excuse.key)' is false: \(objection).")
      }
      if verdict == .stale || verdict == .ignored, let finding = findings[path] {
        hidden.append(Hidden(finding: finding, hiders: hiders(of: finding)))
      } else if verdict == .notVaried, excuse == nil, let site = sites[path] {
        gaps.append(site)
      }
    }
    report.problems += hidden.map(\.culprits).uniqued.map { culprits in
      describe(hidden.filter { $0.culprits == culprits })
    }
    report.gaps = gaps.isEmpty ? [] : [describe(gaps: gaps)]
    for path in excuses.keys.sorted() {
      let covered = verdicts.filter { isInside($0.key, path) }
      guard covered.values.allSatisfy({ $0 == .compared }) else { continue }
      let reason =
        covered.isEmpty
        ? "there is no such field\(Spelling.hint(for: path, in: verdicts.keys))" : "it is compared."
      report.problems.append("The excuse for '\(path)' is not needed: \(reason)")
    }
    for path in alternatives.supplied.compactMap(\.path)
    where verdicts[path] == nil
      || (verdicts[path] == .notVaried && !pinned.contains(path)
        && !gaps.contains { $0.path == path && LiveValue.holdsBareClosure($0.value.type) })
    {
      report.problems.append(
        "The values for '\(path)' were not used: \(verdicts[path] == nil ? "there is no such field" : "none is another value of its type")."
      )
    }
    report.problems += laws.breaches.sorted { $0.key < $1.key }.map(\.value)
    return report
  }

  private func objection(
    to excuse: AuditReport.Excuse, for path: String, _ verdict: AuditReport.Verdict
  ) -> String? {
    guard verdict != .compared else { return nil }
    switch excuse.reason {
    case .notDrawn: return verdict == .stale ? "'\(path)' is drawn" : nil
    case .constant: return sites[path]?.isMutable == true ? "'\(path)' is a var" : nil
    case .versioned(let version):
      return verdicts[version] == .compared ? nil : "'\(version)' is not compared"
    }
  }

  private func describe(gaps: [Site]) -> String {
    func reason(_ site: Site) -> String {
      if site.value.value is Unreachable {
        return "it is a weak reference, a wrapper, or cannot be read"
      }
      if LiveValue.holdsBareClosure(site.value.type) {
        return "no other closure can safely be put in its place"
      }
      return alternatives.alternatives(for: site).isEmpty
        ? "no other \(TypeFacts.of(site.value.type).name) could be made"
        : "what holds it cannot safely be copied"
    }
    guard gaps.count > 1 else {
      return
        "'\(gaps[0].name)' was not varied: \(reason(gaps[0])).\n  fix: supply values for it, or excuse it"
    }
    let reasons = gaps.map(reason)
    let lines = reasons.uniqued.map { shared in
      zip(gaps, reasons).filter { $1 == shared }.map { "'\($0.0.name)'" }.joined(separator: ", ")
        + ": \(shared)"
    }
    return
      (["\(gaps.count) fields were not varied."] + lines + [
        "fix: supply values for them, or excuse them"
      ]).joined(separator: "\n  ")
  }

  /// One paragraph for the fields that the same `==`s hide, with the first as its example.
  private func describe(_ group: [Hidden]) -> String {
    func change(_ finding: MissedChange) -> String {
      let old = applying(finding.base)[finding.change.site.route[...]] ?? finding.change.site.value
      return "\(old.summary) -> \(finding.change.new.summary)"
    }
    let (first, isOne) = (group[0].finding, group.count == 1)
    let names = group.map { "'\($0.finding.change.site.name)'" }.joined(separator: ", ")
    var lines = [
      first.output == nil
        ? "\(names) \(isOne ? "is" : "are") ignored by ==. Pass 'render:' to see whether \(isOne ? "it is" : "they are") drawn."
        : "\(names) \(isOne ? "goes" : "go") stale.",
      "change:    \(isOne ? "" : first.change.site.name + ": ")\(change(first))",
    ]
    if !first.base.isEmpty {
      lines.append("when:      \(first.base.map(\.text).joined(separator: ", "))")
    }
    if let (shown, expected) = first.output {
      lines += ["on screen: \(shown.prefix(200))", "should be: \(expected.prefix(200))"]
    }
    for (index, type) in group[0].culprits.enumerated() {
      let fields = group.compactMap { $0.hiders[index].field }
      let comparable = fields.filter { TypeFacts.of($0.type).isEquatable }.map(\.label).uniqued
      let others = fields.filter { !TypeFacts.of($0.type).isEquatable }.map(\.label).uniqued
      let terms = comparable.map { "lhs.\($0) == rhs.\($0)" }.joined(separator: " && ")
      let fixes =
        (comparable.isEmpty ? [] : ["add '\(terms)' to that =="])
        + (others.isEmpty
          ? [] : ["make that == take account of '\(others.joined(separator: "', '"))'"])
      lines += [
        "hidden by: \(type)'s ==",
        "fix:       \(fixes.isEmpty ? "make that == tell these two apart" : fixes.joined(separator: ", and "))",
      ]
    }
    return lines.joined(separator: "\n  ")
  }
}
