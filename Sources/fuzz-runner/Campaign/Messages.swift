import DiffModel
import Generators
import ScreenCheck

/// What a campaign checks. Two campaigns with equal settings and seeds try the same cases.
struct Settings: Codable, Equatable {
  var invariants: [String] = Invariant.all.map(\.name)
  var profiles: [String] = Profile.named.map(\.name)
  var fault: String?

  /// Each rule that can be exercised, under each of the profiles.
  var rules: [String] {
    Rule.allCases.flatMap { rule in
      Profile.named.filter { profiles.contains($0.name) && rule.isReachable(under: $0) }.map(
        rule.name)
    }
  }
}

/// Which cases a campaign tries.
struct CaseSource: Codable, Equatable {
  let seed: UInt64
  let isAimed: Bool
  let seeksHazards: Bool
}

/// What a worker is asked. Scenarios travel as their source.
enum CaseRequest: Codable {
  /// Checks cases in order. The answer may cover only the first of them, so that it comes soon.
  case check(CaseSource, Range<Int>)
  /// Makes a case without checking it, running at most so many renders and steps if a limit is given.
  case describe(CaseSource, Int, stages: Int?)
  /// A case as it would be saved, for the invariant that it violates.
  case violation(CaseSource, Int, invariant: String)
  /// A case that is refused, with the reason as its title.
  case refusal(CaseSource, Int)
  /// Checks a scenario, and answers with the invariants that it violates.
  case probe(String)
  case shrink(String)
  case witness(String, hazard: String)
}

/// What it answers.
enum CaseResponse: Codable {
  case checked(Tally)
  case described(String, isWhole: Bool)
  case refused(String, summary: CampaignState.Failure)
  case scenario(String?)
  case violated([String])
}
