import DiffModel

/// Shrinks any scenario, generated or written by hand, by editing its structure.
///
/// The edits know nothing of types. Each result goes through the checker, which turns away the
/// ones that make no sense, so that only well-typed scenarios are ever run.
package struct ScenarioShrinker {
  typealias Edit = () -> Scenario

  /// In the order that they are tried: the larger the cut, the earlier.
  static var passes: [(Scenario) -> [Edit]] {
    [
      Edits.dropSteps, Edits.dropStatements, Edits.liftBlocks, Edits.dropMembers, Edits.inlineViews,
      Edits.promoteViews, Edits.foldArguments,
      Edits.dropTraits,
      Edits.inlineNames, Edits.simplifyExpressions, Edits.unwrapTypes, Edits.joinSteps,
    ]
  }

  struct Size: Comparable {
    let views: Int
    let steps: Int
    let text: String

    init(_ scenario: Scenario) {
      (views, steps, text) = (scenario.viewNames.count, scenario.steps.count, scenario.source)
    }

    static func < (lhs: Size, rhs: Size) -> Bool {
      (lhs.views, lhs.steps, lhs.text.utf8.count, lhs.text) < (
        rhs.views, rhs.steps, rhs.text.utf8.count, rhs.text
      )
    }
  }

  private let keeps: (Program) -> Bool
  private var best: Scenario
  private var size: Size
  private var tried: Set<String> = []
  private var budget: Int

  /// - Parameters:
  ///   - budget: How many edits to try at most.
  ///   - keeps: Whether a scenario still shows what is wanted.
  package static func shrink(
    _ scenario: Scenario, budget: Int = 8_000, while keeps: @escaping (Program) -> Bool
  ) -> Scenario {
    withDeepStack {
      var shrinker = ScenarioShrinker(
        keeps: keeps, best: scenario, size: Size(scenario), budget: budget)
      shrinker.run()
      return shrinker.best
    }
  }

  private mutating func run() {
    best = best.withExplicitRoot
    size = Size(best)
    attempt(best)
    var isStuck = false
    while !isStuck, budget > 0 {
      isStuck = true
      for pass in Self.passes {
        var (edits, index) = (pass(best), 0)
        while index < edits.count, budget > 0 {
          if attempt(edits[index]()) { (edits, isStuck) = (pass(best), false) } else { index += 1 }
        }
      }
    }
    var implied = best
    implied.header.root = nil
    adopt(implied)
    if !adopt(Tidier.tidy(best, includingProperties: true)) {
      adopt(Tidier.tidy(best, includingProperties: false))
    }
  }

  @discardableResult
  private mutating func attempt(_ edited: Scenario) -> Bool {
    let candidate = edited.withoutUnreachableDeclarations
    let candidateSize = Size(candidate)
    // A large scenario costs more to try, so that the budget bounds the time too.
    budget -= 1 + candidateSize.text.utf8.count / 8_192
    guard candidateSize < size, candidate.ignoredParameters <= best.ignoredParameters,
      tried.insert(candidateSize.text).inserted, adopt(candidate)
    else {
      return false
    }
    size = candidateSize
    return true
  }

  @discardableResult
  private mutating func adopt(_ candidate: Scenario) -> Bool {
    guard let program = try? Program(candidate), program.warnings.count <= warningsAllowed,
      keeps(program)
    else { return false }
    best = candidate
    return true
  }

  /// An edit must not turn a deleted view into an unknown one of SwiftUI's.
  private var warningsAllowed: Int {
    best.file == nil ? 0 : (try? Program(best))?.warnings.count ?? 0
  }
}
