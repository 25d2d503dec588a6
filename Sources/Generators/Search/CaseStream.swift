import DiffModel

/// The endless series of cases that a seed stands for. Each follows from its number alone, so the
/// work can be split between processes without changing what is found.
package struct CaseStream: Sendable {
  /// All that is needed to make one case.
  struct Recipe {
    let programSeed: UInt64
    /// It chooses the steps, and which of the costly checks are made.
    let seed: UInt64
    /// The invariant whose premise the generator aims at, by its place among the stream's.
    let aim: Int?
    let generator: ScenarioGenerator
    let profile: Profile
  }

  /// Making and checking a program costs as much as running it, so it is used for this many. Each of
  /// them has its own steps and draws its own profile.
  static let casesPerProgram: Int = 5

  package let invariants: [Invariant]
  package let profiles: [Profile]
  /// What no case may use.
  package var excluded: Features = []
  /// How large each case is, if that is not left to the stream.
  var size: Int?
  private let seed: UInt64
  private let isAimed: Bool

  /// - Parameter isAimed: Whether each program is aimed at the premise of an invariant, in turn. That
  ///   pays for one invariant. With them all, faults are caught sooner by chance.
  package init(
    seed: UInt64, invariants: [Invariant] = Invariant.ofModel, profiles: [Profile] = Profile.named,
    isAimed: Bool = false
  ) {
    self.seed = seed
    self.invariants = invariants
    self.profiles = profiles
    self.isAimed = isAimed
  }

  func recipe(_ caseNumber: Int) -> Recipe {
    let number = caseNumber / Self.casesPerProgram
    let choices = Choices(seed: StableHash.mix(seed) &+ UInt64(number))
    let aim = isAimed ? invariants[number % invariants.count] : nil
    var generator = ScenarioGenerator(
      aim: aim?.aim ?? Aim(), size: size ?? Self.size(at: number, choices))
    generator.aim.without.formUnion(excluded)
    // The other profiles each differ from these in little, and so get fewer cases.
    let weights = profiles.map { profile in
      aim?.profiles.contains(profile) == false
        ? 0 : profile == .equatableFirst || profile == .measured ? 3 : 1
    }
    let programSeed = choices.random(upTo: .max)
    let own = Choices(seed: programSeed &+ UInt64(caseNumber) &+ 1)
    return Recipe(
      programSeed: programSeed, seed: own.random(upTo: .max),
      aim: isAimed ? number % invariants.count : nil, generator: generator,
      profile: profiles[own.index(weightedBy: weights)])
  }

  /// The stream's programs in order, each with steps that all run under the default profile.
  ///
  /// - Throws: ``Refusal``
  package func program(_ number: Int) throws -> Program {
    let recipe = recipe(number * Self.casesPerProgram)
    return try recipe.generator.make(Choices(seed: recipe.programSeed))
  }

  /// Small programs are quick and find most things, so half have size 1.
  private static func size(at number: Int, _ choices: Choices) -> Int {
    choices.chance(50) ? choices.int(in: 1...largestSize(at: number)) : 1
  }

  /// It starts at 1, and rises by one each time that the number of programs has grown fourfold, from 64 on.
  package static func largestSize(at number: Int) -> Int {
    min(12, 1 + (Int.bitWidth - (number / 32).leadingZeroBitCount) / 2)
  }
}
