import DiffModel
import Foundation

/// What an invariant that held was tried on.
public struct InvariantReport: Equatable, Sendable {
  /// How many cases were generated.
  public internal(set) var cases: Int = 0
  /// How many saved files were tried first.
  public internal(set) var replayed: Int = 0
  /// How many of both met the premise.
  public internal(set) var premiseMet: Int = 0
}

/// An invariant that does not hold, or whose premise was never met.
public struct InvariantFailure: Error, CustomStringConvertible {
  /// A scenario on which a claim is false.
  public struct Counterexample: Sendable {
    /// Its `source` is Swift, with the steps in comments.
    public let scenario: Scenario
    /// The step that fails, counted from 1. It is 0 for the first render.
    public let step: Int
    /// The profile that it fails under.
    public let profile: Profile
    /// What the invariant said is wrong.
    public let detail: String
    /// Where it is saved, if anywhere.
    public let file: URL?
  }

  /// Nil if the premise was never met.
  public let counterexample: Counterexample?
  /// All of that, for a person to read.
  public let description: String

  /// - Parameter remark: A sentence about its file.
  init(_ violation: Violation, shownAs scenario: Scenario, file: URL?, _ remark: String?) {
    counterexample = Counterexample(
      scenario: scenario, step: violation.frame, profile: violation.profile,
      detail: violation.detail, file: file)
    let lines: [String?] = [
      "\(violation.invariant.name) is violated under \(violation.profile), "
        + "\(scenario.moment(ofStep: violation.frame)): \(violation.detail)",
      remark, "", scenario.source,
    ]
    description = lines.compactMap(\.self).joined(separator: "\n")
  }

  init(premiseOf invariant: Invariant, neverMetIn report: InvariantReport) {
    counterexample = nil
    description = """
      The premise of \(invariant.name) was never met in \((report.cases + report.replayed).counting("case")), \
      so nothing was checked. Give it an aim with the features that it needs, or more cases.
      """
  }
}
