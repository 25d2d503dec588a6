import DiffModel

extension Gen where Value == Scenario {
  /// Well-typed scenarios whose steps all run under the default profile.
  ///
  /// - Parameters:
  ///   - size: About how many views and steps there are, from 1 to 20.
  ///   - aim: The features that they may and may not have.
  public static func scenario(size: Int = 3, aim: Aim = Aim()) -> Gen {
    Gen { choices in
      try withDeepStack { try ScenarioGenerator(aim: aim, size: size).make(choices).scenario }
    }
  }
}

/// A generated scenario that cannot be checked to its end, which is a bug in this package.
package struct Refusal: Error, CustomStringConvertible {
  package let scenario: Scenario
  package let reason: String

  init(_ scenario: Scenario, reason: String) {
    self.scenario = scenario
    self.reason = reason
  }

  init(_ scenario: Scenario, _ error: any Error) {
    self.init(scenario, reason: (error as? Diagnostic)?.message ?? "\(error)")
  }

  package var description: String { "a generated scenario is refused: \(reason)" }
}

/// Generates a program, and then its steps one by one, each from what is live after the last.
package struct ScenarioGenerator: Sendable {
  /// Lists of views that hold lists multiply, and a huge case finds no more than many small ones.
  static let mostViews: Int = 40
  private static let mostPrimitives: Int = 120
  /// Effects that are each made at random can undo one another for ever.
  private static let mostUpdates: Int = 6
  /// Receivers that answer each write with another multiply, and are an error after that many.
  private static let mostUpdatesWithReceivers: Int = 4

  /// How many programs in a hundred are chains, where the aim leaves that open.
  private static let chainPercent: Int = 85

  package var aim: Aim
  package var size: Int

  package init(aim: Aim = Aim(), size: Int = 3) {
    self.aim = aim
    self.size = min(max(size, 1), 20)
  }

  /// A program with no steps yet, and what it was allowed to use.
  struct Draft {
    let program: Program
    let features: Features
  }

  /// - Throws: ``Refusal``
  package func make(_ choices: Choices) throws -> Program {
    try run(try draft(choices), choices, under: .equatableFirst, depth: .engine).program
  }

  /// Gives a program new steps, and returns the run that they were chosen on, so that a campaign need
  /// not make it again. If the program is too large or never settles, the run is of another.
  ///
  /// - Parameters:
  ///   - fault: The broken engine to run on. A step that fails there only ends the case.
  ///   - willRun: Is shown the scenario so far, before its first render and before each step.
  func run(
    _ draft: Draft, _ choices: Choices, under profile: Profile, fault: Fault? = nil,
    depth: Transcript.Depth,
    willRun: ((Scenario) throws -> Void)? = nil
  ) throws -> Transcript {
    let (program, features) = (draft.program, draft.features)
    program.removeSteps()
    try willRun?(program.scenario)
    let transcript = Transcript(
      program, profile: profile, fault: fault, depth: depth,
      mostUpdates: features.contains(.updateLoops)
        ? .max : features.contains(.forwarding) ? Self.mostUpdatesWithReceivers : Self.mostUpdates)
    guard let simulation = transcript.simulation,
      transcript.frames.last?.shown.allViews.count ?? .max <= Self.mostViews,
      simulation.update.commits.count <= Self.mostPrimitives
    else {
      if let failure = transcript.failure, fault == nil,
        !Self.isExpected(failure, in: program.scenario)
      {
        throw Refusal(program.scenario, failure)
      }
      var calmer = ScenarioGenerator(aim: aim, size: size - 1)
      if transcript.failure != nil { calmer.aim.without.formUnion([.effects, .forwarding]) }
      return try calmer.run(
        try calmer.draft(choices), choices, under: profile, fault: fault, depth: depth,
        willRun: willRun)
    }
    var generator = StepGenerator(
      ValueGenerator(program: program, choices: choices, features: features))
    generator.allowsMultipleWrites = !features.isDisjoint(with: [.multipleWrites, .transactions])
    generator.splitsTransactions = features.contains(.transactions)
    // To see what a view remembers, a case has to change it, end it and bring it back.
    let isLong = size > 1 && choices.chance(15)
    let count = choices.int(in: 1...(2 + size)) + (isLong ? 5 : 0)
    // Each step of a program that loops takes as long as ten cases.
    for _ in 0..<(features.contains(.updateLoops) ? 1 : count) {
      guard let step = generator.next(in: simulation) else { continue }
      var longer: Scenario {
        var scenario = program.scenario
        scenario.steps.append(step)
        return scenario
      }
      try willRun?(longer)
      do {
        let compiled = try program.compile(step)
        try transcript.take(step, compiled)
        program.append(step, compiled)
      } catch {
        guard fault != nil || Self.isExpected(error, in: longer) else {
          throw Refusal(longer, error)
        }
        break
      }
    }
    return transcript
  }

  func draft(_ choices: Choices) throws -> Draft {
    let mix: Features = aim.mixes.isEmpty ? [] : choices.pick([Features()] + aim.mixes) ?? []
    let wanted = aim.with.union(mix).completed.subtracting(aim.without)
    let mayBeChain = wanted.isDisjoint(with: .onlyInScreens) && !aim.without.contains(.chains)
    let isChain =
      !wanted.isDisjoint(with: .onlyInChains) || (mayBeChain && choices.chance(Self.chainPercent))
    return try isChain ? draftChain(with: wanted, choices) : draftScreen(with: wanted, choices)
  }

  private func draftChain(with wanted: Features, _ choices: Choices) throws -> Draft {
    let features = Features.randomForChain(choices).avoiding(aim.without).union(wanted)
    var scenario = ChainGenerator.make(features: features, wanted: wanted, size: size, choices)
    if choices.chance(50) { scenario.header.viewport = choices.int(in: 1...3) }
    do { return Draft(program: try Program(scenario), features: features) } catch {
      throw Refusal(scenario, error)
    }
  }

  private func draftScreen(with wanted: Features, _ choices: Choices) throws -> Draft {
    var features = Features.random(choices).completed.avoiding(aim.without).union(wanted)
    if features.contains(.updateLoops), features != .updateLoops { features.remove(.updateLoops) }
    // An effect that watches NaN runs whenever its body does, so no oracle can say when. And the
    // second evaluator has no types by which to read the fallback of a `Double?`.
    if !features.isDisjoint(with: [.effects, .forwarding, .seededState, .optionals]) {
      features.remove(.doubles)
    }
    var scenario = Scenario(
      declarations: ModelGenerator.make(features: features, size: size, choices))
    do {
      scenario = ViewGenerator.make(
        models: try Program(signaturesOf: scenario.declarations), features: features, size: size,
        choices)
      if features.contains(.lists), choices.chance(60) {
        scenario.header.viewport = choices.int(in: 1...3)
      }
      if features.contains(.updateLoops) {
        scenario.header.hazard = Scenario.Word(Hazard.updateLoop.rawValue)
      }
      return Draft(program: try Program(scenario), features: features)
    } catch {
      throw Refusal(scenario, error)
    }
  }

  /// Whether an error is one that generated code can bring on itself. Any other is a bug.
  private static func isExpected(_ error: any Error, in scenario: Scenario) -> Bool {
    if error is Transcript.TooLong { return true }
    guard (error as? Diagnostic)?.kind == .missingValue else { return false }
    // One statement of a step may take away what the next one names.
    if case .statements(let statements)? = scenario.steps.last?.action,
      statements.count > 1 || statements.expressions.contains(where: { $0.identifier == "Task" })
    {
      return true
    }
    // A binding to an element, or a row's index, may outlast that element. A chain forces its optionals.
    var keepsIndex = false
    _ = Rewriter(expressions: { expr in
      if case .element = expr.kind { keepsIndex = true }
      if case .forced = expr.kind { keepsIndex = true }
      if expr.closure?.parameters.first?.name.hasPrefix("$") == true { keepsIndex = true }
    }).rewrite(Scenario(declarations: scenario.declarations))
    return keepsIndex
  }
}
