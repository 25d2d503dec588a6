/// Settles the comparisons whose outcome depends on the compiler.
///
/// A closure that is made again with the same captures is unequal, and so is a constant array, unless
/// the optimiser does without a new allocation. It does so, or not, for a place in the source as a whole.
package final class Optimizer {
  package enum Site: Hashable {
    case closure(function: FunctionIndex)
    case array(Int)
  }

  private final class Rules: Comparator<ScenarioPair> {
    var stable: Set<Site> = []
    var uncertain: [Site] = []

    override func compareStructure(_ pair: ScenarioPair) throws -> Comparison {
      let comparison = try super.compareStructure(pair)
      var site: Site?
      switch (pair.old, pair.new) {
      case (.closure(let closure), _) where comparison.isUncertain:
        site = .closure(function: closure.function)
      case (.array(let old), .array(let new))
      where !comparison.isEqual && old.constantSite == new.constantSite
        && pair.interpreter.areSame(pair.old, pair.new):
        site = old.constantSite.map(Site.array)
      default: break
      }
      guard let site else { return comparison }
      uncertain.append(site)
      return stable.contains(site) ? Comparison(isEqual: true, by: comparison.rule) : comparison
    }
  }

  let gates: Gates
  private let rules: [Rules]

  /// - Parameter stable: The places that make no new allocation.
  package init(profile: Profile, stable: Set<Site>) {
    gates = Gates(profile: profile, comparator: Rules.self)
    rules = [gates.comparator, gates.wrapperComparator].compactMap { $0 as? Rules }
    for comparator in rules { comparator.stable = stable }
  }

  /// The places whose comparison has been uncertain so far.
  package var uncertain: [Site] { rules.flatMap(\.uncertain).uniqued }
}
