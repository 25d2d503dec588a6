import DiffModel

extension Auditor {
  func report(excuses: [String: AuditReport.Excuse]) -> AuditReport {
    var report = AuditReport(
      heading: "Audit of \(TypeFacts.of(sample.type).name), seed \(seed)", verdicts: verdicts)
    func isInside(_ path: String, _ outer: String) -> Bool {
      path == outer || path.hasPrefix(outer + ".") || path.hasPrefix(outer + "[]")
    }
    for (path, verdict) in verdicts.sorted(by: { $0.key < $1.key }) {
      let excuse = excuses.filter { isInside(path, $0.key) }.max { $0.key.count < $1.key.count }
      if let excuse {
        guard let objection = objection(to: excuse.value, for: path, verdict) else { continue }
        report.problems.append("The excuse for '\(excuse.key)' is false: \(objection).")
      }
      if verdict == .stale || verdict == .ignored, let finding = findings[path] {
        report.problems.append(describe(finding))
      } else if verdict == .notVaried, excuse == nil, let site = sites[path] {
        let reason =
          site.value.value is Unreachable
          ? "it is a weak reference or a wrapper"
          : "no other \(TypeFacts.of(site.value.type).name) could be made"
        report.gaps.append(
          "'\(site.name)' was not varied: \(reason).\n  fix: supply values for it, or excuse it")
      }
    }
    for path in excuses.keys.sorted() {
      let covered = verdicts.filter { isInside($0.key, path) }
      guard covered.values.allSatisfy({ $0 == .compared }) else { continue }
      let reason =
        covered.isEmpty
        ? "there is no such field\(Spelling.hint(for: path, in: verdicts.keys))" : "it is compared."
      report.problems.append("The excuse for '\(path)' is not needed: \(reason)")
    }
    for path in alternatives.supplied.compactMap(\.path)
    where verdicts[path] ?? .notVaried == .notVaried {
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

  private func describe(_ finding: Finding) -> String {
    let (site, base) = (finding.change.site, applying(finding.base))
    let variant = base.replacing(site.route[...], with: finding.change.new) ?? base
    // The innermost of the user's types whose `==` says equal is the one that hid it.
    let hider = (0...site.route.count).reversed().lazy.compactMap {
      depth -> (name: String, depth: Int)? in
      guard let old = self.value(at: site.route.prefix(depth), in: base),
        let new = self.value(at: site.route.prefix(depth), in: variant),
        !TypeFacts.of(old.type).isSystem, old.equals(new) == true
      else { return nil }
      return (TypeFacts.of(old.type).name, depth)
    }.first
    let old = value(at: site.route[...], in: base) ?? site.value
    var lines = [
      finding.output == nil
        ? "'\(site.name)' is ignored by ==. Pass 'render:' to see whether it is drawn."
        : "'\(site.name)' goes stale.",
      "change:    \(old.summary) -> \(finding.change.new.summary)",
    ]
    if !finding.base.isEmpty {
      lines.append("when:      \(finding.base.map(\.text).joined(separator: ", "))")
    }
    if let (shown, expected) = finding.output {
      lines += ["on screen: \(shown.prefix(200))", "should be: \(expected.prefix(200))"]
    }
    if let hider {
      var fix = "make that == tell these two apart"
      if case .field(let field) = site.route.dropFirst(hider.depth).first {
        fix =
          TypeFacts.of(field.type).isEquatable
          ? "add 'lhs.\(field.label) == rhs.\(field.label)' to that =="
          : "make that == take account of '\(field.label)'"
      }
      lines += ["hidden by: \(hider.name)'s ==", "fix:       \(fix)"]
    }
    return lines.joined(separator: "\n  ")
  }
}
