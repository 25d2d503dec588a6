import DiffModel
import Generators

/// A change that might be a fix.
struct Proposal {
  let summary: String
  let scenario: Scenario
  /// Why it may not compile, or may change something else.
  let obstacle: String?

  init(_ summary: String, _ scenario: Scenario, obstacle: String? = nil) {
    self.obstacle = obstacle
    self.summary = summary
    self.scenario = scenario
  }
}

extension Proposal {
  /// The least invasive first.
  static func all(
    for problem: Problem, at paths: [[String]], in outcome: Detector.Outcome,
    of detector: Detector
  ) -> [Proposal] {
    let (program, influence) = (detector.program, detector.influence)
    let (equality, observation) = (
      EqualityFixes(problem, program), ObservationFixes(problem, program)
    )
    let (inputs, identity) = (
      InputFixes(problem, program, influence), IdentityFixes(problem, program)
    )
    let symptom = outcome.symptoms.first { $0.problem.fault == problem.fault }
    let edits =
      symptom.map { SourceFixes($0, detector.index, program.scenario.declarations).all } ?? []
    let shared: [Proposal] = edits.map { edit in
      var changed = program.scenario
      changed.declarations = edit.declarations
      return Proposal(edit.summary, changed, obstacle: edit.obstacle)
    }
    guard case .hazard(let hazard) = problem.kind else {
      switch problem.kind {
      case .complexBody: return Extraction(problem, program).proposals(keeping: [])
      case .unusedInput: return inputs.removing + inputs.comparingWhatIsUsed
      default: return equality.removing + observation.migrating
      }
    }
    switch hazard {
    case .staleContent, .staleStructure, .staleAction, .partialModelEquality, .swallowedWrite:
      return shared + equality.adding(paths) + equality.removing
    case .untrackedState, .nestedObject:
      return observation.tracking + shared + observation.migrating
    case .wholeObjectWaste: return observation.migrating
    case .recreatedModel: return observation.owning
    case .closureWaste: return inputs.removing + inputs.passingValue + inputs.comparingWhatIsUsed
    case .referenceWaste:
      return inputs.comparingContents + inputs.removing + inputs.comparingWhatIsUsed
    case .freshValueWaste: return inputs.removing + inputs.comparingWhatIsUsed
    case .unstableID: return identity.stabilizing
    case .duplicateIDs: return identity.distinguishing
    case .stateOnWrongRow: return identity.keyingByElement
    case .seededState, .staleRepresentable, .constantRange, .stalePresentation, .lostState,
      .inconsistentHash, .updateLoop, .costlyBody:
      return shared
    case .monolithicBody:
      let written = outcome.simulation.update.writes.map {
        outcome.simulation.interpreter.heap[$0.address]
      }
      .filter { $0.kind != .local }.map { outcome.simulation.interpreter.field(of: $0).name }
      let inputs = outcome.simulation.update.visits.flatMap {
        $0.comparison?.path.split(separator: ".").prefix(1) ?? []
      }
      return Extraction(problem, program).proposals(keeping: written + inputs.map(String.init))
    }
  }
}
