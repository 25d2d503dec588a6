/// Shrinks any generated value by editing the choices that it was made from.
///
/// Generating is cheap and the property may not be, so an edit reaches the property only if the
/// choices that it really leads to are new and simpler.
final class ChoiceShrinker {
  private(set) var best: Recording
  private let generate: (Choices) -> Bool
  private let fails: () -> Bool
  private var tried: Set<[Int]> = []
  private var attemptsLeft: Int = 100_000
  private var evaluationsLeft: Int = 10_000
  private var improvements: Int = 0

  /// - Parameters:
  ///   - generate: Makes a value, and says false if it was discarded.
  ///   - fails: Whether the value that was made last still fails.
  init(_ script: [Int], generate: @escaping (Choices) -> Bool, fails: @escaping () -> Bool) {
    let choices = Choices(replaying: script)
    _ = generate(choices)
    best = choices.recording
    self.generate = generate
    self.fails = fails
  }

  /// Each tier is tried only when those before it are stuck.
  func run() {
    let tiers: [[() -> Void]] = [
      [liftParts, deleteElements, resetParts, lowerTogether, lowerNumbers],
      [joinLists, deleteAndRenumber, moveAmounts, sortParts],
      [simplifyBranches, trySmallNumbers],
      [swapAndSimplify],
    ]
    var tier = 0
    while tier < tiers.count, hasBudget {
      let before = improvements
      for pass in tiers[tier] { pass() }
      tier = improvements > before ? 0 : tier + 1
    }
  }

  var hasBudget: Bool { attemptsLeft > 0 && evaluationsLeft > 0 }

  /// Adopts `script` if it is simpler and still fails.
  @discardableResult
  func attempt(_ script: [Int], fence: Choices.Fence? = nil) -> Bool {
    guard let candidate = replay(script, fence: fence), candidate.isSimpler(than: best),
      tried.insert(candidate.values).inserted
    else { return false }
    evaluationsLeft -= 1
    guard fails() else { return false }
    best = candidate
    improvements += 1
    return true
  }

  func replay(_ script: [Int], fence: Choices.Fence? = nil) -> Recording? {
    guard hasBudget else { return nil }
    attemptsLeft -= 1
    let choices = Choices(replaying: script, fence: fence)
    return generate(choices) ? choices.recording : nil
  }

  /// Tries other choices for one part, leaving what follows it as it was.
  @discardableResult
  func attempt(replacing span: Int, with values: some Collection<Int>) -> Bool {
    let range = best.spans[span].range
    var script = best.values
    script.replaceSubrange(range, with: values)
    return attempt(script, fence: Choices.Fence(span: span, end: range.lowerBound + values.count))
  }

  /// Visits each part of the best recording, which may change on the way.
  func forEachSpan(_ visit: (Int) -> Void) {
    var span = 0
    while span < best.spans.count, hasBudget {
      visit(span)
      span += 1
    }
  }
}
