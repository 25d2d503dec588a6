import DiffModel
import Foundation
import Generators

/// Holds a real engine to the model.
struct Conformance {
  enum Verdict {
    case agrees
    case disagrees(Disagreement)
    case failed(ExternalEngine.Failure)
  }

  struct Case {
    let name: String
    let program: Program
    let answer: ExternalEngine.Answer
    let verdict: Verdict
  }

  let engine: ExternalEngine
  let profile: Profile
  let batchSize: Int
  let jobs: Int
  var scope: Disagreement.Scope = .all
  /// What the engine lacks.
  var missing: [Feature] = []
  var known: KnownDifferences = KnownDifferences()

  /// The first thing that a scenario uses and the engine lacks.
  func lack(for program: Program) -> Feature? {
    Feature.those(among: missing, usedBy: program, under: profile).first
  }

  /// The scenario as far as its steps can be taken under the profile, and by the harness.
  ///
  /// - Throws: ``Diagnostic``, if even the first render fails.
  func runnable(_ program: Program) throws -> Program {
    let simulation = try Simulation(program, profile: profile)
    let playable = program.scenario.steps.prefix { !$0.callsCoordinator }.count
    let taken = program.steps.prefix(playable).prefix { (try? simulation.take($0)) != nil }.count
    guard taken < program.steps.count else { return program }
    var scenario = program.scenario
    scenario.steps.removeSubrange(taken...)
    return try Program(scenario)
  }

  func judge(_ programs: [(name: String, program: Program)]) throws -> [Case] {
    let probed = programs.enumerated().map {
      ProbedScenario($1.program, number: $0, lowering: engine.harness.lowered, profile: profile)
    }
    let batches = stride(from: 0, to: probed.count, by: batchSize).map {
      Array(probed[$0...].prefix(batchSize))
    }
    return zip(programs, try answers(for: batches)).map { entry, answer in
      // A crash that follows a wrong step is only its consequence.
      let verdict: Verdict =
        Disagreement(between: entry.program, under: profile, and: answer.frames, in: scope).map(
          Verdict.disagrees)
        ?? answer.failure.map(Verdict.failed) ?? .agrees
      return Case(name: entry.name, program: entry.program, answer: answer, verdict: verdict)
    }
  }

  private func answers(for batches: [[ProbedScenario]]) throws -> [ExternalEngine.Answer] {
    final class Results: @unchecked Sendable {
      let lock: NSLock = NSLock()
      var all: [Int: Result<[ExternalEngine.Answer], any Error>] = [:]
    }
    let (results, queue, engine) = (Results(), OperationQueue(), engine)
    queue.maxConcurrentOperationCount = jobs
    for (index, batch) in batches.enumerated() {
      queue.addOperation {
        let result = Result { try engine.answers(for: batch) }
        results.lock.withLock { results.all[index] = result }
      }
    }
    queue.waitUntilAllOperationsAreFinished()
    return try batches.indices.flatMap { try results.all[$0]?.get() ?? [] }
  }

  /// The smallest case found that still disagrees in the same way, and not in one that is known. One
  /// that began in a step does not move to the first render, where nothing is compared.
  func shrink(_ original: Case) throws -> Case {
    guard case .disagrees(let disagreement) = original.verdict else { return original }
    var start = original.program.scenario.withoutExpectations
    start.steps = Array(start.steps.prefix(disagreement.frame))
    var tried: [String: Case] = [:]
    let smallest = try BatchShrinker.shrink(start, batchSize: batchSize * jobs) { program in
      (try? Simulation(program, profile: profile, after: program.steps)) != nil
        && lack(for: program) == nil
    } keeps: { programs in
      try judge(programs.map { (original.name, $0) }).map { candidate in
        guard case .disagrees(let found) = candidate.verdict, found.kind == disagreement.kind,
          (found.frame == 0) == (disagreement.frame == 0),
          known.entry(for: candidate, under: profile) == nil
        else { return false }
        tried[candidate.program.scenario.source] = candidate
        return true
      }
    }
    return tried[smallest.source] ?? original
  }
}

extension Step {
  /// A real engine keeps its coordinators where the harness cannot get at them.
  fileprivate var callsCoordinator: Bool {
    guard case .statements(let body) = action else { return false }
    return body.expressions.contains { expr in
      guard case .member(let owner, "coordinator") = expr.kind else { return false }
      // The owner is a view, as in `Dial` or `Dial[1]`, and not a model that has such a property.
      if case .element(let view, _) = owner.kind { return view.identifier != nil }
      return owner.identifier != nil
    }
  }
}
