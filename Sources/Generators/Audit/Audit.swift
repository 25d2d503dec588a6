import DiffModel

/// Finds what the comparison ignores in one of your own values, by changing one leaf at a time.
///
/// - Parameters:
///   - excusing: Why fields may be ignored, by path. Each excuse is checked.
///   - values: Values for what cannot be made, or must stay valid.
///   - logsValues: Writes each value to standard error before using it, to find one that traps.
public func audit<Value>(
  _ sample: Value, excusing: [String: AuditReport.Excuse] = [:], values: [AuditValues] = [],
  profile: Profile = .equatableFirst, seed: UInt64 = 0, logsValues: Bool = false
) -> AuditReport {
  Auditor(LiveValue(sample), values: values, profile: profile, seed: seed, logsValues: logsValues)
    .run(nil, excuses: excusing)
}

/// Finds what the comparison ignores that changes the output, and would leave the screen stale.
///
/// - Parameters:
///   - render: What is drawn: a `body`, a string or pixels. It is compared by content, closures aside.
///   - expand: Gives the body of a child view in the output, and nil for anything else. Without it
///     a value that is passed down counts as drawn.
public func audit<Value, Output>(
  _ sample: Value, render: (Value) -> Output, expand: (Any) -> Any? = { _ in nil },
  excusing: [String: AuditReport.Excuse] = [:], values: [AuditValues] = [],
  profile: Profile = .equatableFirst,
  seed: UInt64 = 0, logsValues: Bool = false
) -> AuditReport {
  let auditor = Auditor(
    LiveValue(sample), values: values, profile: profile, seed: seed, logsValues: logsValues)
  func snapshot(_ value: LiveValue) -> Snapshot {
    Snapshot(render(value.value as? Value ?? sample), expand: expand)
  }
  return withoutActuallyEscaping(snapshot) { auditor.run($0, excuses: excusing) }
}
