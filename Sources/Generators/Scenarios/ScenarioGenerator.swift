import DiffModel

extension Gen where Value == Scenario {
  /// Well-typed scenarios whose steps all run under the default profile.
  ///
  /// - Parameter size: About how many views and steps there are, from 1 to 20.
  public static func scenario(size: Int = 3) -> Gen {
    Gen { choices in try withDeepStack { try ScenarioGenerator(size: size).make(choices).scenario }
    }
  }
}

package struct ScenarioGenerator: Sendable {
  /// Lists of views that hold lists multiply, and a huge case finds no more than many small ones.
  static let mostViews: Int = 200

  package var aim: Aim
  package var size: Int

  package init(aim: Aim = Aim(), size: Int = 3) {
    self.aim = aim
    self.size = min(max(size, 1), 20)
  }

  /// - Throws: ``Diagnostic``, if the generator has a bug.
  package func make(_ choices: Choices) throws -> Program {
    let features = Features.random(choices).union(aim.with).subtracting(aim.without)
    let models = ModelGenerator.make(features: features, size: size, choices)
    let views = ViewGenerator.make(
      models: try Program(library: models), features: features, size: size, choices)
    var scenario = Scenario(declarations: models + views)
    if features.contains([.lists, .containers]), choices.chance(60) {
      scenario.header.viewport = choices.int(in: 1...3)
    }
    if features.contains(.updateLoops) {
      scenario.header.hazard = Scenario.Word(Hazard.updateLoop.rawValue)
    }
    let program = try Program(scenario)
    let simulation: Simulation
    do { simulation = try Simulation(program, profile: .equatableFirst) } catch
      where features.contains(.effects)
    {
      // Effects that are each made at random can undo one another for ever.
      return try ScenarioGenerator(
        aim: Aim(with: aim.with, without: aim.without.union(.effects)), size: size
      ).make(choices)
    }
    guard simulation.update.visits.count <= Self.mostViews else {
      return try ScenarioGenerator(aim: aim, size: size - 1).make(choices)
    }
    var generator = StepGenerator(ValueGenerator(program: program, choices: choices))
    generator.allowsMultipleWrites = features.contains(.multipleWrites)
    try generator.extend(program, from: simulation, by: choices.int(in: 2...(3 + size)))
    return program
  }
}

extension StepGenerator {
  /// Adds up to `count` steps to a program, stopping short of any that is an error or builds too much.
  mutating func extend(_ program: Program, from simulation: Simulation, by count: Int) throws {
    for _ in 0..<count {
      guard let step = next(in: simulation) else { continue }
      let compiled = try program.compile(step)
      guard (try? simulation.take(compiled)) != nil,
        simulation.screen.allViews.count <= ScenarioGenerator.mostViews
      else { return }
      program.append(step, compiled)
    }
  }
}
