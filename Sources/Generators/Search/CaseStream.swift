import DiffModel

/// The endless series of cases that a seed stands for. Each follows from its number alone, so the
/// work can be split between processes without changing what is found.
package struct CaseStream: Sendable {
  /// All that is needed to make one case.
  struct Recipe {
    let seed: UInt64
    /// The invariant whose premise the generator aims at, by its place among the stream's.
    let aim: Int?
    let generator: ScenarioGenerator
    let profile: Profile
  }

  package let invariants: [Invariant]
  package let profiles: [Profile]
  /// What no case may use.
  package var excluded: Features = []
  private let seed: UInt64
  /// One round of aims, as places in `invariants`.
  private let aims: [Int]

  /// - Parameter isGuided: Whether two cases in three are aimed at the premise of an invariant, in turn.
  package init(
    seed: UInt64, invariants: [Invariant] = Invariant.all, profiles: [Profile] = Profile.all,
    isGuided: Bool = true
  ) {
    self.seed = seed
    self.invariants = invariants
    self.profiles = profiles
    aims =
      isGuided
      ? invariants.indices.flatMap { repeatElement($0, count: invariants[$0].aim.turns) } : []
  }

  func recipe(_ number: Int) -> Recipe {
    let choices = Choices(seed: StableHash.mix(seed) &+ UInt64(number))
    let aim = aims.isEmpty || number % 3 == 2 ? nil : aims[(number - number / 3) % aims.count]
    var generator = ScenarioGenerator(
      aim: aim.map { invariants[$0].aim } ?? Aim(),
      size: choices.int(in: 1...Self.largestSize(at: number)))
    generator.aim.without.formUnion(excluded)
    // The other two profiles each differ from these in little, and so get fewer cases.
    let weights = profiles.map { profile in
      aim.map { invariants[$0].profiles.contains(profile) } == false
        ? 0 : profile == .equatableFirst || profile == .measured ? 3 : 1
    }
    return Recipe(
      seed: choices.random(upTo: .max), aim: aim, generator: generator,
      profile: profiles[choices.index(weightedBy: weights)])
  }

  /// A case with steps that all run under the default profile.
  ///
  /// - Throws: ``Refusal``
  package func program(_ number: Int) throws -> Program {
    let recipe = recipe(number)
    return try recipe.generator.make(Choices(seed: recipe.seed))
  }

  /// Small cases are quick and find most things, so the limit rises by one each time that the
  /// number of cases doubles.
  package static func largestSize(at number: Int) -> Int {
    min(12, 3 + Int.bitWidth - (number / 100_000 + 1).leadingZeroBitCount)
  }
}
