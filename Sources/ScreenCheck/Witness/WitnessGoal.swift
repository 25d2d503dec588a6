import DiffModel

/// What a witness must go on showing while it is shrunk: the same problem in the same view.
struct WitnessGoal {
  private let problem: Problem
  /// A `==` that is cut down to `true` would no longer be one that the reader knows.
  private let keepsComparison: Bool

  init(_ problem: Problem, in app: App) {
    self.problem = problem
    keepsComparison = Self.compares(at: problem.position, in: app.program)
  }

  func isMet(by outcome: Detector.Outcome) -> Bool {
    let isShown = outcome.symptoms.contains { symptom in
      let seen = symptom.problem
      return seen.kind == problem.kind && seen.position == problem.position
        && seen.path == problem.path
        && seen.view.split(separator: ".").last == problem.view.split(separator: ".").last
        && symptom.rivals.allSatisfy { $0.position == problem.position }
    }
    return isShown
      && (!keepsComparison || Self.compares(at: problem.position, in: outcome.simulation.program))
  }

  /// Whether the function at a place is a `==` that looks at both of its operands.
  private static func compares(at position: SourcePosition, in program: Program) -> Bool {
    guard
      let index = program.functions.firstIndex(where: {
        $0.origin.position == position && $0.name == "=="
      })
    else { return false }
    var slots: Set<Int> = []
    program.checked(index).code.forEachPart { if case .local(let slot) = $0 { slots.insert(slot) } }
    return slots.isSuperset(of: [0, 1])
  }
}
