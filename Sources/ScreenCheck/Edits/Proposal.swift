import DiffModel

/// A change to the source that might be a fix. The ``Editor`` makes it, and tries nothing.
struct Proposal {
  /// Why a proposal that has to change each caller of a view is only advice for an app.
  static let changesCallers: String =
    "every caller has to change, and previews and tests are not read"
  /// The same for one that rests on types, which an app's checker takes on trust.
  static let needsBuild: String = "only a build can show that it compiles"

  /// What a new `==` does not compare.
  enum LeftOut: Comparable {
    case nothing, actions, values
  }

  var summary: String
  /// All of the program's, in their order, and then any new ones.
  let declarations: [Declaration]
  /// Why it may not compile, or may change something else. ``Vetting`` looks for more.
  var obstacle: String?
  /// One that holds only where some of the code is not read, or not understood.
  var obstacleInApp: String?
  /// Only a search can show it safe to skip a view though an input has changed.
  var leavesOut: LeftOut = .nothing
  var apis: [API] = []
  /// The words that would put it in doubt, in code beside it that an `#if` has turned off.
  var sensitiveWords: [String] = []

  /// Both at once, where `next` was made from the result of this one.
  func followed(by next: Proposal) -> Proposal {
    Proposal(
      summary: "\(summary), and \(next.summary)", declarations: next.declarations,
      obstacle: obstacle ?? next.obstacle, obstacleInApp: obstacleInApp ?? next.obstacleInApp,
      leavesOut: max(leavesOut, next.leavesOut), apis: apis + next.apis,
      sensitiveWords: sensitiveWords + next.sensitiveWords)
  }
}
