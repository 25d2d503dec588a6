import DiffModel

/// What shows after the last of some steps.
struct Aftermath {
  let simulation: Simulation
  var symptoms: [Symptom]
  /// How many primitives, actions and bodies are stale.
  let staleCount: Int
  /// Each step as a report words it.
  var titles: [String] = []
  /// What the steps suppose, in the same words.
  var supposed: [String] = []
  /// Whether the last step's action reached a hole.
  var endsInHole: Bool = false
  /// Whether the last step comes again and again, as a typed letter does. It is told only of waste.
  var isFrequent: Bool = false

  func shows(_ problem: Problem) -> Bool {
    symptoms.contains { $0.problem.defect == problem.defect }
  }

  /// How a problem shows, if nothing else could account for it.
  ///
  /// - Parameter rivals: Those that are allowed to all the same.
  func symptom(of problem: Problem, despite rivals: [Problem] = []) -> Symptom? {
    // One `==` that hides two changes at once is still the only thing to blame.
    let allowed = ([problem] + rivals).map(\.group)
    let found = symptoms.filter {
      $0.problem.defect == problem.defect && $0.rivals.allSatisfy { allowed.contains($0.group) }
    }
    return found.first { $0.problem.kind == problem.kind } ?? found.first
  }
}

extension [Symptom] {
  /// The runs that are down to each defect, with each view counted once.
  var wastedVisits: [Problem: [Visit]] {
    var visits: [Problem: [Identity: Visit]] = [:]
    for symptom in self {
      guard let visit = symptom.wastedVisit else { continue }
      visits[symptom.problem.defect, default: [:]].merge([visit.identity: visit]) { first, _ in
        first
      }
    }
    return visits.mapValues { [Visit]($0.values) }
  }
}
