import DiffModel

/// Says which problems a run of one program shows.
final class Detector {
  let program: Program
  let influence: InfluenceAnalysis
  private(set) lazy var index: SourceIndex = SourceIndex(influence)
  private(set) lazy var editor: Editor = Editor(index)
  private(set) lazy var vetting: Vetting = Vetting(index)

  init(_ program: Program) {
    self.program = program
    influence = InfluenceAnalysis(program)
  }

  /// - Parameter keepingAllWaste: Whether to keep even the waste that is not worth a warning.
  func examine(_ simulation: Simulation, keepingAllWaste: Bool = false) throws -> Aftermath {
    func isWorthReporting(_ symptom: Symptom) -> Bool {
      symptom.problem.rule.isWorthReporting(symptom, index)
    }
    let staleness = try simulation.staleness()
    let mishaps = simulation.sightingsOfMishaps().map { Symptom($0, in: simulation) }
    let found = (staleness.flatMap { symptoms(of: $0, in: simulation) } + mishaps).filter(
      isWorthReporting)
    // A run that fails to change what it should is no waste.
    let outOfDate = Set(found.filter(\.problem.isOutOfDate).map(\.problem.view))
    let finder = WasteFinder(simulation, index: index)
    let waste = finder.runs.flatMap(finder.causes).filter {
      keepingAllWaste || (!outOfDate.contains($0.problem.view) && isWorthReporting($0))
    }
    return Aftermath(simulation: simulation, symptoms: found + waste, staleCount: staleness.count)
  }

  private func symptoms(of staleness: Staleness, in simulation: Simulation) -> [Symptom] {
    let causes = influence.causes(of: staleness, in: simulation.interpreter)
    var found = simulation.sightings(of: staleness, by: causes).map { Symptom($0, in: simulation) }
    guard !found.isEmpty else {
      let view = staleness.blamed
      return [
        Symptom(
          .stale, at: view.origin, of: view, evidence: .stale(staleness, .unexplained),
          in: simulation)
      ]
    }
    let suspects = found.map(\.problem).uniqued
    for index in found.indices {
      found[index].rivals = suspects.filter { $0 != found[index].problem }
    }
    return found
  }
}
