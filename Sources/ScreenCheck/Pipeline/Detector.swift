import DiffModel

/// Says which problems a run of one program shows.
final class Detector {
  let program: Program
  let influence: InfluenceAnalysis
  private(set) lazy var index: SourceIndex = SourceIndex(program)
  private(set) lazy var editor: Editor = Editor(index, influence)
  private(set) lazy var vetting: Vetting = Vetting(index)

  init(_ program: Program) {
    self.program = program
    influence = InfluenceAnalysis(program)
  }

  func examine(_ simulation: Simulation) throws -> Aftermath {
    let staleness = try simulation.staleness()
    let others = try simulation.sightings(given: []).map { Symptom($0, in: simulation) }
    let found = (staleness.flatMap { symptoms(of: $0, in: simulation) } + others).filter {
      $0.problem.rule.isWorthReporting($0, index)
    }
    // A run that fails to change what it should is no waste.
    let outOfDate = Set(found.filter(\.problem.isOutOfDate).map(\.problem.view))
    let kept = found.filter { !$0.problem.isWaste || !outOfDate.contains($0.problem.view) }
    return Aftermath(
      simulation: simulation, symptoms: kept + (try unusedInputs(in: simulation, besides: found)),
      staleCount: staleness.count)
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

  /// To say that nothing uses an input, it takes all the code that there is.
  private func unusedInputs(in simulation: Simulation, besides known: [Symptom]) throws -> [Symptom]
  {
    guard program.dialect.isCheckedWhole else { return [] }
    let explained = Set(known.compactMap(\.wastedVisit?.identity))
    let interpreter = simulation.interpreter
    func isUnused(_ old: Value, _ new: Value, _ field: FieldInfo, in view: TypeInfo) -> Bool {
      if interpreter.areSame(old, new) || influence.influence(of: field, under: view).isEmpty {
        return true
      }
      guard case .record(let a) = old, case .record(let b) = new else { return false }
      return program.types[a.type].fields.enumerated().allSatisfy {
        isUnused(a.fields[$0], b.fields[$0], $1, in: view)
      }
    }
    return try simulation.wastedRuns().compactMap { visit in
      guard visit.triggers.isEmpty, !explained.contains(visit.identity),
        let (old, new) = visit.values
      else { return nil }
      let view = program.types[visit.type]
      let changed = view.fields.indices.filter {
        view.fields[$0].wrapper == .plain && !interpreter.areSame(old.fields[$0], new.fields[$0])
      }
      // A closure that has changed with its captures is waste of its own kind, seen in other steps.
      guard let input = changed.map({ view.fields[$0] }).first(where: { !$0.type.isFunction }),
        changed.allSatisfy({ isUnused(old.fields[$0], new.fields[$0], view.fields[$0], in: view) })
      else { return nil }
      return Symptom(
        .unusedInput, at: input.origin, of: view, path: [input.name],
        evidence: .waste(visit, input: input), in: simulation)
    }
  }
}
