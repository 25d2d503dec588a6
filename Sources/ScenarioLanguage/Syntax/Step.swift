/// One transaction, and what is claimed about the update that follows it.
package struct Step: Equatable, Sendable {
  package enum Action: Equatable, Sendable {
    case statements([Stmt])
    case tap(String)
    /// A button by its place among all those on the screen, counted from 0.
    case tapAt(Int)

    package var isTapByPlace: Bool { if case .tapAt = self { true } else { false } }
  }

  package var action: Action
  package var expectations: [Expectation] = []
  package var origin: Origin

  package init(_ action: Action, at origin: Origin = .generated) {
    self.action = action
    self.origin = origin
  }
}

/// One `// expect:` line.
package struct Expectation: Equatable, Sendable {
  /// Empty for a plain `expect`, which applies to the scenario's own profiles.
  package var profileNames: [ProfileName]
  package var claim: Claim
  package var origin: Origin

  package init(_ claim: Claim, profileNames: [ProfileName] = [], at origin: Origin = .generated) {
    self.claim = claim
    self.profileNames = profileNames
    self.origin = origin
  }
}

/// What an expectation says about an update.
package enum Claim: Equatable, Sendable {
  package struct Count: Equatable, Sendable {
    package var view: String
    package var runs: Int

    package init(view: String, runs: Int) {
      self.view = view
      self.runs = runs
    }
  }

  case evaluated([Count])
  case screen([String])
  /// Sorted, like `reset`: these are sets.
  case stale([String])
  case reset([String])
  case commits(Int)
  case compared(Int)

  static let keywords: [String] = ["evaluated", "screen", "stale", "reset", "commits", "compared"]

  package var keyword: String {
    switch self {
    case .evaluated: "evaluated"
    case .screen: "screen"
    case .stale: "stale"
    case .reset: "reset"
    case .commits: "commits"
    case .compared: "compared"
    }
  }

  var viewNames: [String] {
    switch self {
    case .evaluated(let counts): counts.map(\.view)
    case .stale(let names), .reset(let names): names
    case .screen, .commits, .compared: []
    }
  }
}
