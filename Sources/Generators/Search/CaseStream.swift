import DiffModel

/// All that is needed to make one case again.
package struct Recipe: Codable, Equatable, Sendable {
  package var seed: UInt64
  /// The invariant whose premise the generator aims at, if any.
  package var aim: String?
  package var size: Int
  /// Choices to make before going on at random.
  package var script: Script = Script([])

  /// - Throws: ``Diagnostic``, if the generator has a bug.
  package func make() throws -> (program: Program, choices: Script) {
    let choices = Choices(seed: seed, startingWith: script.values)
    let aim = Invariant.all.first { $0.name == self.aim }?.aim ?? Aim()
    return (try ScenarioGenerator(aim: aim, size: size).make(choices), Script(choices.values))
  }
}

/// A series of choices. It is coded as one string, since a JSON array costs a tenth of a case.
package struct Script: Codable, Equatable, Sendable {
  var values: [Int]

  package init(_ values: [Int]) {
    self.values = values
  }

  package init(from decoder: any Decoder) throws {
    let text = try decoder.singleValueContainer().decode(String.self)
    values = text.utf8.split(separator: 0x20).map { Int(Substring($0)) ?? -1 }
  }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(values.map(String.init).joined(separator: " "))
  }
}

/// The endless series of cases that a seed stands for. Each follows from its number and the pool,
/// so the work can be split between processes without changing what is found.
package struct CaseStream: Sendable {
  private let seed: UInt64
  private let aims: [String]

  /// Every other case is aimed at the premise of one of `invariants`, in turn.
  package init(seed: UInt64, invariants: [Invariant] = Invariant.all) {
    self.seed = seed
    aims = invariants.map(\.name)
  }

  package func recipe(_ number: Int, pool: CoveragePool? = nil) -> Recipe {
    let choices = Choices(seed: StableHash.mix(seed) &+ UInt64(number))
    var recipe = Recipe(
      seed: choices.random(upTo: .max),
      aim: number % 2 == 0 && !aims.isEmpty ? aims[number / 2 % aims.count] : nil,
      size: choices.int(in: 1...Self.largestSize(at: number)))
    if number % 2 == 1, var mutant = pool?.mutant(forCase: number, choices) {
      mutant.seed = recipe.seed
      recipe = mutant
    }
    return recipe
  }

  package func program(_ number: Int) throws -> Program { try recipe(number).make().program }

  /// Small cases are quick and find most things, so the limit rises by one each time that the
  /// number of cases doubles.
  package static func largestSize(at number: Int) -> Int {
    min(12, 3 + Int.bitWidth - (number / 25_000 + 1).leadingZeroBitCount)
  }
}
