/// Settles the comparisons that the rules leave to the compiler.
///
/// A closure that is made again with the same captures is unequal, unless the optimiser has found a
/// way to do without a new context. It does so, or not, for one place in the source as a whole.
package final class Optimizer {
  fileprivate final class Closures: Comparator<ScenarioPair> {
    var stable: Set<Int> = []
    var uncertain: [Int] = []

    override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
      let comparison = try super.compareStructure(pair)
      guard comparison.isUncertain, case .closure(let closure) = pair.old else { return comparison }
      uncertain.append(closure.function)
      return stable.contains(closure.function)
        ? Comparison(isEqual: true, by: .closure) : comparison
    }
  }

  let gates: Gates
  private let closures: Closures?

  /// - Parameter stable: The closures that keep their context, as indices in ``Program/functions``.
  package init(profile: Profile, stable: Set<Int>) {
    gates = Gates(profile: profile, comparator: Closures.self)
    closures = gates.comparator as? Closures
    closures?.stable = stable
  }

  /// The closures whose comparison has been uncertain so far.
  package var uncertain: [Int] { closures?.uncertain.uniqued ?? [] }
}
