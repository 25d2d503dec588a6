import DiffModel

/// Builds a value twice, and names each property that compares unequal though nothing changed.
///
/// A view with such a property runs whenever its parent does.
///
/// - Parameter excusing: The paths that are meant to be new each time.
public func auditRebuild<Value>(
  excusing: [String] = [], profile: Profile = .equatableFirst, _ build: () -> Value
) -> AuditReport {
  var report = AuditReport(heading: "Rebuild of \(TypeFacts.of(Value.self).name)")
  func visit(_ pair: LivePair, at path: String, depth: Int) {
    let comparison = pair.compare(profile: profile)
    let members =
      depth < 24 && pair.old.objectID == nil
      ? pair.old.ownFields?.compactMap(pair.member) ?? [] : []
    let own = members.filter { $0.role == .stored || profile.comparesInitialState }
    func joined(_ name: String) -> String { path.isEmpty ? name : "\(path).\(name)" }
    if comparison.isEqual {
      for name in path.isEmpty ? own.map(\.name) : [path] { report.verdicts[name] = .compared }
      return
    }
    // Under a `==`, a property is at fault only if putting the old one back is not in vain.
    let suspects = own.filter {
      !$0.pair.compare(profile: profile).isEqual
        && (comparison.rule != .equatable || !comparison.components.isEmpty
          || matters($0.name, in: pair))
    }
    if !suspects.isEmpty {
      for member in own {
        if suspects.contains(where: { $0.name == member.name }) {
          visit(member.pair, at: joined(member.name), depth: depth + 1)
        } else {
          report.verdicts[joined(member.name)] = .compared
        }
      }
      return
    }
    report.verdicts[path] = .unstable
    guard !excusing.contains(path) else { return }
    let (cause, fix) = advice(for: comparison, pair)
    report.problems.append(
      "'\(path.isEmpty ? "self" : path)' is unequal each time: \(cause).\n  fix: \(fix)")
  }
  // Both stay alive, so that the second cannot be given the first's addresses.
  visit(LivePair(LiveValue(build()), LiveValue(build())), at: "", depth: 0)
  for path in excusing where report.verdicts[path] != .unstable {
    report.problems.append("The excuse for '\(path)' is not needed.")
  }
  return report
}

private func matters(_ name: String, in pair: LivePair) -> Bool {
  guard pair.old.equals(pair.old) == true,
    let field = pair.old.ownFields?.first(where: { $0.label == name }), let new = pair.new[field]
  else { return false }
  return pair.old.setting(field, to: new)?.equals(pair.old) == false
}

private func advice(for comparison: Comparison, _ pair: LivePair) -> (cause: String, fix: String) {
  switch comparison.rule {
  case .closure:
    (
      "a closure that captures values gets a new context",
      "pass the values in its place, capture one object alone, or leave it out of a =="
    )
  case .identity:
    (
      "it holds a new object, as a copy-on-write box does",
      "keep the object between builds, or make the type that holds it Equatable"
    )
  case .storage:
    (
      "a collection whose elements are not Equatable is compared by its storage",
      "make the elements Equatable"
    )
  case _ where pair.old.equals(pair.old) == false:
    ("its == says that a value is unequal to itself", "correct that ==")
  default:
    (
      "it is a fresh value, \(pair.old.summary) and then \(pair.new.summary)",
      "make it once and pass it in, or keep it in @State"
    )
  }
}
