import DiffModel
import Generators

/// Runs steps on one program, and says which problems show after them.
final class Detector {
  /// What the last of some steps did.
  struct Outcome {
    let simulation: Simulation
    let symptoms: [Symptom]
    /// How many primitives, actions and bodies are stale.
    let staleCount: Int

    func shows(_ problem: Problem) -> Bool {
      symptoms.contains { $0.problem.fault == problem.fault }
    }

    /// The wasted runs that are down to a problem, or to any.
    func wastedRuns(of problem: Problem? = nil) -> Int {
      wastedVisits(of: problem).count(where: \.commits.isEmpty)
    }

    /// The same for every problem at once, which is linear where asking for each is not.
    var wastedRunsByFault: [Problem: Int] {
      var views: [Problem: [Identity: Bool]] = [:]
      for symptom in symptoms {
        guard case .waste(let visit, _) = symptom.evidence else { continue }
        views[symptom.problem.fault, default: [:]].merge([visit.identity: visit.commits.isEmpty]) {
          first, _ in first
        }
      }
      return views.mapValues { $0.values.count { $0 } }
    }

    /// The operations that a problem's runs took, those that did change a little among them.
    func wastedWork(of problem: Problem) -> Int {
      wastedVisits(of: problem).map(\.work).reduce(0, +)
    }

    private func wastedVisits(of problem: Problem?) -> [Visit] {
      var seen: Set<Identity> = []
      return symptoms.compactMap { symptom in
        guard case .waste(let visit, _) = symptom.evidence,
          problem == nil || symptom.problem.fault == problem?.fault,
          seen.insert(visit.identity).inserted
        else { return nil }
        return visit
      }
    }
  }

  /// A body with fewer primitives than this is cheap to run whole.
  private static let largeBody: Int = 25

  /// Where a scenario would be refused for an update loop, a search goes on and reports it.
  static var settings: Interpreter.Settings {
    var settings = Interpreter.Settings()
    settings.toleratesLoops = true
    return settings
  }

  private(set) lazy var index: SourceIndex = SourceIndex(program)
  let influence: InfluenceAnalysis
  let program: Program
  private var compiled: [String: CompiledStep] = [:]

  init(_ program: Program) {
    self.program = program
    influence = InfluenceAnalysis(program)
  }

  /// - Throws: ``Diagnostic``
  convenience init(_ scenario: Scenario) throws {
    var bare = scenario.withoutExpectations
    bare.steps = []
    self.init(try Program(bare))
  }

  func compile(_ step: Step) throws -> CompiledStep {
    let text = Printer.print(step.action)
    let result = try compiled[text] ?? program.compile(step)
    compiled[text] = result
    return result
  }

  /// Nil if a step is an error.
  func outcome(of steps: [Step], under profile: Profile, assumesUse: Bool = true) -> Outcome? {
    var settings = Self.settings
    settings.outside.assumesUse = assumesUse
    do {
      let simulation = try Simulation(program, profile: profile, settings: settings)
      for step in steps { try simulation.take(try compile(step)) }
      return try examine(simulation)
    } catch {
      return nil
    }
  }

  func examine(_ simulation: Simulation) throws -> Outcome {
    let staleness = try simulation.staleness()
    let others = try simulation.sightings(given: []).filter {
      !isSwappedObject($0) && !isSmallBody($0, in: simulation) && !losesNothing($0)
        && !isUnavoidable($0, in: simulation)
    }.map { Symptom($0, in: program) }
    let found = staleness.flatMap { symptoms(of: $0, in: simulation) } + others
    // A run that fails to change what it should is no waste.
    let outOfDate = Set(found.filter(\.problem.isOutOfDate).map(\.problem.view))
    return Outcome(
      simulation: simulation,
      symptoms: found.filter {
        !$0.problem.isOne(of: .costlyBody) || !outOfDate.contains($0.problem.view)
      }

        // An app has more callers and more code than any one screen shows.
        + (program.dialect.usesUndeclaredCode
          ? [] : try unusedInputs(in: simulation, besides: others)),
      staleCount: staleness.count)
  }

  /// An object that the step put there is a real change, and one that `@ObservedObject` makes again
  /// is a hazard of its own.
  private func isSwappedObject(_ sighting: Sighting) -> Bool {
    guard sighting.hazard == .referenceWaste,
      case .waste(let visit, let input?) = sighting.evidence,
      let index = sighting.view.fields.firstIndex(where: { $0 === input }),
      case .object(let object)? = visit.values?.new.fields[index]
    else { return false }
    return object < visit.firstNewCell || input.wrapper == .observedObject
  }

  private func isSmallBody(_ sighting: Sighting, in simulation: Simulation) -> Bool {
    guard sighting.hazard == .monolithicBody, case .waste(let visit, _) = sighting.evidence else {
      return false
    }
    return simulation.screen.allViews.first { $0.identity == visit.identity }?.placements.count ?? 0
      < Self.largeBody
  }

  /// A body has to run when state that it reads changes, even if it then draws the same.
  private func isUnavoidable(_ sighting: Sighting, in simulation: Simulation) -> Bool {
    guard sighting.hazard == .costlyBody, case .waste(let visit, _) = sighting.evidence else {
      return false
    }
    let reads = simulation.screen.allViews.first { $0.identity == visit.identity }?.reads ?? []
    return reads.contains { visit.triggers.contains(.write($0.address)) }
  }

  /// State that only its own set-up writes is the same again after a reset.
  private func losesNothing(_ sighting: Sighting) -> Bool {
    guard case .lost(let lost) = sighting.evidence, lost.destroyed.builtIn == nil else {
      return false
    }
    return !sighting.view.stateFields.map { sighting.view.fields[$0] }.contains { field in
      !field.hasUnknownWrapper
        && (program.info(of: field.type.withoutOptionals)?.isClass == true
          || !index.writers(of: field).isEmpty)
    }
  }

  private func symptoms(of staleness: Staleness, in simulation: Simulation) -> [Symptom] {
    let view = staleness.blamed
    let causes = influence.causes(of: staleness, in: simulation.interpreter)
    let found = simulation.sightings(of: staleness, by: causes).map { Symptom($0, in: program) }
    guard !found.isEmpty else {
      let problem = Problem(.stale, at: view.origin, view: view.name)
      return [Symptom(problem: problem, evidence: .stale(staleness, .unexplained))]
    }
    let suspects = found.map(\.problem).uniqued
    return found.map { symptom in
      Symptom(
        problem: symptom.problem, evidence: symptom.evidence,
        rivals: suspects.filter { $0 != symptom.problem })
    }
  }

  private func unusedInputs(in simulation: Simulation, besides known: [Symptom]) throws -> [Symptom]
  {
    var explained: Set<Identity> = []
    for case .waste(let visit, _) in known.map(\.evidence) { explained.insert(visit.identity) }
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
        problem: Problem(.unusedInput, at: input.origin, view: view.name, path: [input.name]),
        evidence: .waste(visit, input: input))
    }
  }
}
