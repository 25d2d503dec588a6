import DiffModel

/// Shrinks any scenario, generated or written by hand, by editing its structure.
///
/// The edits know nothing of types. Each result goes through the checker, which turns away the
/// ones that make no sense, so that only well-typed scenarios are ever run.
package struct ScenarioShrinker {
  package typealias Pass = (Scenario) -> [Edits.Edit]

  /// In the order that they are tried: the larger the cut, the earlier.
  package static var passes: [Pass] {
    [
      Edits.dropSteps, Edits.inlineManyViews, Edits.nameButtons, Edits.mergeExtensions,
      Edits.hoistTypes,
      Edits.dropStatements,
      Edits.liftBlocks, Edits.dropMembers, Edits.inlineViews, Edits.promoteViews,
      Edits.foldArguments, Edits.dropTraits, Edits.dropModifiers, Edits.inlineNames,
      Edits.inlineGlobals, Edits.simplifyExpressions, Edits.unwrapTypes, Edits.hoistModels,
      Edits.unwrapModels, Edits.replaceEnvironment, Edits.joinSteps,
    ]
  }

  struct Size: Comparable {
    let views: Int
    let steps: Int
    let tapsByPlace: Int
    let text: String

    init(_ scenario: Scenario) {
      views = scenario.viewNames.count
      steps = scenario.steps.count
      text = scenario.source
      tapsByPlace = scenario.steps.count(where: \.action.isTapByPlace)
    }

    static func < (lhs: Size, rhs: Size) -> Bool {
      (lhs.views, lhs.steps, lhs.tapsByPlace, lhs.text.utf8.count, lhs.text) < (
        rhs.views, rhs.steps, rhs.tapsByPlace, rhs.text.utf8.count, rhs.text
      )
    }
  }

  private let judge: (Scenario) -> Int?
  private var best: Scenario
  private var size: Size
  private var flaws: Int
  private var tried: Set<String> = []
  private var budget: Int

  /// - Parameters:
  ///   - budget: How many edits to try at most.
  ///   - keeps: Whether a scenario still shows what is wanted.
  package static func shrink(
    _ scenario: Scenario, budget: Int = 8_000, while keeps: @escaping (Program) -> Bool
  ) -> Scenario {
    withDeepStack {
      // An edit must not turn a deleted view into an unknown one of SwiftUI's.
      var warnings = scenario.file == nil ? 0 : (try? Program(scenario))?.warnings.count ?? 0
      func isKept(_ candidate: Scenario) -> Bool {
        guard let program = try? Program(candidate), program.warnings.count <= warnings,
          keeps(program)
        else { return false }
        warnings = program.warnings.count
        return true
      }
      var best = reduce(scenario.withExplicitRoot, flaws: 0, by: passes, budget: budget) {
        isKept($0) ? 0 : nil
      }
      var implied = best
      implied.header.root = nil
      if isKept(implied) { best = implied }
      return [true, false].lazy.map { Tidier.tidy(best, includingProperties: $0) }
        .first(where: isKept) ?? best
    }
  }

  /// Takes each edit that leaves fewer flaws, or as many in a smaller scenario.
  ///
  /// - Parameter judge: Counts a scenario's flaws; nil if it no longer shows what is wanted.
  package static func reduce(
    _ scenario: Scenario, flaws: Int, by passes: [Pass], budget: Int,
    judge: @escaping (Scenario) -> Int?
  ) -> Scenario {
    var shrinker = ScenarioShrinker(
      judge: judge, best: scenario, size: Size(scenario), flaws: flaws, budget: budget)
    shrinker.run(passes)
    return shrinker.best
  }

  private mutating func run(_ passes: [Pass]) {
    attempt(best)
    var isStuck = false
    while !isStuck, budget > 0 {
      isStuck = true
      for pass in passes {
        var (edits, index) = (pass(best), 0)
        while index < edits.count, budget > 0 {
          if attempt(edits[index]()) { (edits, isStuck) = (pass(best), false) } else { index += 1 }
        }
      }
    }
  }

  @discardableResult
  private mutating func attempt(_ edited: Scenario) -> Bool {
    let candidate = edited.withoutUnreachableDeclarations
    let candidateSize = Size(candidate)
    // A large scenario costs more to try, so that the budget bounds the time too.
    budget -= 1 + candidateSize.text.utf8.count / 8_192
    // Fewer flaws may take more text, but inlining a recursive helper would never end.
    guard
      (flaws > 0 && candidateSize.text.utf8.count < 2 * size.text.utf8.count)
        || (candidateSize < size && candidate.ignoredParameters <= best.ignoredParameters),
      tried.insert(candidateSize.text).inserted, let count = judge(candidate),
      (count, candidateSize) < (flaws, size)
    else { return false }
    best = candidate
    size = candidateSize
    flaws = count
    return true
  }
}
