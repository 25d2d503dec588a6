import DiffModel

/// A search from scratch for a scenario that exposes a planted fault.
package struct FaultHunt: Sendable {
  package let fault: Fault
  /// How many cases were tried, up to and including the one that caught it.
  package private(set) var cases: Int = 0
  package private(set) var violation: Violation?

  package init(
    _ fault: Fault, seed: UInt64, limit: Int = 20_000, invariants: [Invariant] = Invariant.ofModel,
    isAimed: Bool = false
  ) throws {
    self.fault = fault
    let checker = CaseChecker(
      CaseStream(seed: seed, invariants: invariants, isAimed: isAimed), fault: fault)
    try withDeepStack {
      while cases < limit, violation == nil {
        let result = try checker.check(cases)
        // The invariant that is violated soonest needs the fewest steps.
        violation = zip(invariants, result.outcomes).filter(\.1.isViolated)
          .compactMap { Violation(of: $0.0, in: result.trial, profiles: [result.profile]) }
          .min { $0.frame < $1.frame }
        cases += 1
      }
    }
  }
}
