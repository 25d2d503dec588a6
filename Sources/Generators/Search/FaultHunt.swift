import DiffModel

/// A search from scratch for a scenario that exposes a planted fault.
package struct FaultHunt: Sendable {
  package let fault: Fault
  /// How many cases were tried, up to and including the one that caught it.
  package private(set) var cases: Int = 0
  package private(set) var violation: Violation?

  package init(
    _ fault: Fault, seed: UInt64, limit: Int = 20_000, invariants: [Invariant] = Invariant.all,
    isGuided: Bool = true
  ) throws {
    self.fault = fault
    let stream = CaseStream(seed: seed, invariants: invariants)
    var pool = CoveragePool()
    try withDeepStack {
      while cases < limit, violation == nil {
        let recipe = stream.recipe(cases, pool: pool)
        let (program, choices) = try recipe.make()
        let trial = Trial(program, fault: fault)
        violation = invariants.lazy.compactMap { Violation(of: $0, in: trial) }.first
        if isGuided {
          pool.consider(recipe, number: cases, choices: choices, reaching: Array(trial.coverage))
        }
        cases += 1
      }
    }
  }
}
