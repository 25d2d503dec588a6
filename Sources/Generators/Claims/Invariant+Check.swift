import DiffModel
import Foundation

extension Invariant {
  /// How long to search for.
  public enum Budget: Sendable {
    case cases(Int)
    /// By the clock, so that the number of cases differs from run to run.
    case time(Duration)
  }

  /// Searches for a scenario that meets the premise and breaks the claim, and throws the smallest.
  ///
  /// It needs no test framework: Swift Testing and XCTest both report what a test throws.
  ///
  /// - Parameters:
  ///   - seed: The same seed gives the same cases.
  ///   - size: About how many views and steps a case has, from 1 to 20. By default it varies.
  ///   - fault: A broken engine to run on, in place of the reference.
  ///   - corpus: A folder. Its scenarios are tried first, and a new counterexample is saved there.
  /// - Throws: ``InvariantFailure``, also if no case meets the premise; or ``ScenarioError`` for a
  ///   file in `corpus` that cannot be run.
  @discardableResult
  public func check(
    _ budget: Budget = .cases(1_000), seed: UInt64 = 0, size: Int? = nil, fault: Fault? = nil,
    corpus: URL? = nil
  ) throws -> InvariantReport {
    var invariant = self
    invariant.depth = .hazards
    var search = InvariantSearch(invariant, fault: fault, saved: corpus.map(SavedCases.init))
    return try withDeepStack {
      try search.replaySavedCases()
      try search.generateCases(within: budget, seed: seed, size: size)
      guard search.report.premiseMet > 0 else {
        throw InvariantFailure(premiseOf: self, neverMetIn: search.report)
      }
      return search.report
    }
  }
}

/// One call of ``Invariant/check(_:seed:size:fault:corpus:)``.
private struct InvariantSearch {
  private let invariant: Invariant
  private let fault: Fault?
  private let saved: SavedCases?
  private(set) var report: InvariantReport = InvariantReport()

  init(_ invariant: Invariant, fault: Fault?, saved: SavedCases?) {
    self.invariant = invariant
    self.fault = fault
    self.saved = saved
  }

  mutating func replaySavedCases() throws {
    for (file, program) in try saved?.programs() ?? [] {
      let trial = Trial(program, fault: fault)
      report.replayed += 1
      if let violation = Violation(of: invariant, in: trial, profiles: invariant.profiles) {
        throw InvariantFailure(
          violation, shownAs: program.scenario, file: file, "It was replayed from \(file.path).")
      }
      if invariant.profiles.contains(where: { trial.outcome(of: invariant, under: $0) == .holds }) {
        report.premiseMet += 1
      }
    }
  }

  mutating func generateCases(within budget: Invariant.Budget, seed: UInt64, size: Int?) throws {
    guard !invariant.profiles.isEmpty else { return }
    var stream = CaseStream(
      seed: seed, invariants: [invariant], profiles: invariant.profiles, isAimed: true)
    stream.size = size
    let checker = CaseChecker(stream, fault: fault)
    let start = ContinuousClock.now
    while !isSpent(budget, since: start) {
      let result = try checker.check(report.cases)
      if let found = Violation(of: invariant, in: result.trial, profiles: [result.profile]) {
        throw failure(for: found.shrunk(), seed: "\(seed), case \(report.cases)")
      }
      report.cases += 1
      if result.outcomes == [.holds] { report.premiseMet += 1 }
    }
  }

  private func isSpent(_ budget: Invariant.Budget, since start: ContinuousClock.Instant) -> Bool {
    switch budget {
    case .cases(let count): report.cases >= count
    case .time(let duration): start.duration(to: .now) >= duration
    }
  }

  private func failure(for violation: Violation, seed: String) -> InvariantFailure {
    var scenario = violation.saved(seed: seed)
    let name = scenario.fileName
    // `fuzz-runner` does not know a user's invariant, and would refuse a file that named one.
    scenario.header.invariant = nil
    do {
      let file = try saved?.save(scenario, as: name)
      return InvariantFailure(
        violation, shownAs: scenario, file: file, file.map { "It is saved as \($0.path)." })
    } catch {
      return InvariantFailure(
        violation, shownAs: scenario, file: nil,
        "It could not be saved: \(error.localizedDescription)")
    }
  }
}

extension Fault {
  /// The planted fault with a name that `fuzz-runner list` gives.
  ///
  /// - Throws: An error that suggests the nearest name.
  public static func named(_ name: String) throws -> Fault {
    try Catalog.fault(name, among: planted)
  }
}
