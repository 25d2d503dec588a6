import DiffModel

/// A lead as the search of one view left it: with all the steps of its walk, and not yet seen in a fresh run.
///
/// Many views run the same child, and so see the same problem. Their clues are put together before
/// any is followed up, so that each problem is proved once.
package struct Clue: Codable {
  let problem: Problem
  var route: AppRoute
  /// The problems that could also account for it.
  let rivals: [Problem]
  /// The operations of the root's first render, which each run from there costs again.
  let size: Int
  /// The operations that the last step spent for nothing.
  let waste: Int
  /// Whether that step comes again and again.
  let isFrequent: Bool

  package var platform: BuildConditions.Platform? { route.platform }
  /// The place of the view whose search left it.
  package var view: SourcePosition { route.setting.view }

  /// How much of its route is made up. The step that shows the problem counts most.
  var distanceFromProof: Int {
    if route.needsParent { return 4 }
    if route.steps.last?.isMadeUp == true { return 3 }
    if route.setting.asksPlainData { return 2 }
    return route.isAllEvents ? 0 : 1
  }

  /// Whether to follow it up before another. No name and no place decides that.
  func isBetter(than other: Clue) -> Bool {
    func rank(_ clue: Clue) -> [Int] {
      [
        clue.distanceFromProof, min(1, clue.rivals.count), clue.isFrequent ? 0 : 1, -clue.waste,
        clue.size, clue.route.steps.count,
      ]
    }
    return rank(self).lexicographicallyPrecedes(rank(other))
  }

  /// Those that would make one finding, in one build of the app.
  package static func grouped(_ clues: [Clue]) -> [[Clue]] {
    struct Key: Hashable {
      let group: Problem
      let platform: BuildConditions.Platform?
    }
    let keys = clues.map { Key(group: $0.problem.group, platform: $0.platform) }
    let groups = Dictionary(grouping: zip(keys, clues), by: \.0)
    return keys.uniqued.map { groups[$0, default: []].map(\.1) }
  }
}
