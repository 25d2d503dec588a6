import DiffModel

/// What shows after the last of some steps.
struct Aftermath {
  let simulation: Simulation
  let symptoms: [Symptom]
  /// How many primitives, actions and bodies are stale.
  let staleCount: Int
  /// Each step as a report words it.
  var titles: [String] = []
  /// Whether the last step's action reached a hole.
  var endsInHole: Bool = false

  func shows(_ problem: Problem) -> Bool {
    symptoms.contains { $0.problem.defect == problem.defect }
  }

  /// How a problem shows, if nothing else could account for it.
  ///
  /// - Parameter rivals: Those that are allowed to all the same.
  func symptom(of problem: Problem, despite rivals: [Problem] = []) -> Symptom? {
    let allowed = ([problem] + rivals).map(\.defect)
    let found = symptoms.filter {
      $0.problem.defect == allowed[0] && $0.rivals.allSatisfy { allowed.contains($0.defect) }
    }
    return found.first { $0.problem.kind == problem.kind } ?? found.first
  }

  /// The runs that are down to each defect, with each view counted once.
  var wastedVisits: [Problem: [Visit]] {
    var visits: [Problem: [Identity: Visit]] = [:]
    for symptom in symptoms {
      guard let visit = symptom.wastedVisit else { continue }
      visits[symptom.problem.defect, default: [:]].merge([visit.identity: visit]) { first, _ in
        first
      }
    }
    return visits.mapValues { Array($0.values) }
  }
}
