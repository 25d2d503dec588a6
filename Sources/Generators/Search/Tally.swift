import DiffModel

/// The counts of a stretch of cases. A worker sends one for each batch, in place of a message a case.
package struct Tally: Codable, Sendable {
  /// A case that someone has to look at again.
  package struct NotedCase: Codable, Sendable {
    package let number: Int
    /// The invariants that it violates, or the hazards that it shows.
    package let names: [String]
  }

  package private(set) var cases: Range<Int>
  package private(set) var bodyEvaluations: Int = 0
  /// How many cases met the premise of each of the stream's invariants.
  package private(set) var checked: [Int]
  /// How many cases had up to 1, 2, 4, 8… live views.
  package private(set) var sizes: [Int] = []
  package private(set) var violations: [NotedCase] = []
  /// The cases in which hazards were looked for.
  package private(set) var hazards: [NotedCase] = []
  package private(set) var refusals: [Int] = []
  /// For each rule under a profile that its counter had not seen, the first case that exercised it.
  package private(set) var newRules: [String: Int] = [:]

  /// Counts cases, and remembers across its tallies which rules it has reported.
  package struct Counter {
    package let checker: CaseChecker
    private var hasSeenViolation: Bool = false
    private var unseen: [Profile: Set<Rule>] = [:]

    package init(_ checker: CaseChecker) {
      self.checker = checker
      for profile in checker.stream.profiles {
        unseen[profile] = Set(Rule.allCases.filter { $0.isReachable(under: profile) })
      }
    }

    /// Checks cases in order, until the range ends, `goesOn` says not to, or there is a first violation
    /// to tell of. Call it on a deep stack.
    package mutating func tally(_ numbers: Range<Int>, while goesOn: () -> Bool = { true }) -> Tally
    {
      var tally = Tally(cases: numbers.prefix(0), checked: checker.stream.invariants.map { _ in 0 })
      for number in numbers {
        do { count(try checker.check(number), as: number, in: &tally) } catch {
          tally.refusals.append(number)
        }
        tally.cases = numbers.lowerBound..<number + 1
        let isFirstViolation = !hasSeenViolation && !tally.violations.isEmpty
        if isFirstViolation { hasSeenViolation = true }
        guard goesOn(), !isFirstViolation else { break }
      }
      return tally
    }

    private mutating func count(_ result: CaseChecker.Result, as number: Int, in tally: inout Tally)
    {
      var violated: [String] = []
      for (index, outcome) in result.outcomes.enumerated() where outcome != .doesNotApply {
        tally.checked[index] += 1
        if outcome.isViolated { violated.append(checker.stream.invariants[index].name) }
      }
      if !violated.isEmpty { tally.violations.append(NotedCase(number: number, names: violated)) }
      if let hazards = result.hazards {
        tally.hazards.append(NotedCase(number: number, names: hazards.map(\.rawValue).sorted()))
      }
      tally.bodyEvaluations += result.trial.bodyEvaluations
      let bucket = Int.bitWidth - max(0, result.liveViews - 1).leadingZeroBitCount
      tally.sizes += repeatElement(0, count: max(0, bucket + 1 - tally.sizes.count))
      tally.sizes[bucket] += 1
      guard unseen[result.profile]?.isEmpty == false else { return }
      for rule in result.rules where unseen[result.profile]?.remove(rule) != nil {
        tally.newRules[rule.name(under: result.profile)] = number
      }
    }
  }
}

extension Rule {
  package func name(under profile: Profile) -> String { "\(rawValue) (\(profile))" }
}
