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
  private let seed: UInt64
  /// One round of aims, as places in `invariants`.
  private let aims: [Int]
  /// Whether every program is aimed, and none is left to chance.
  private var alwaysAims: Bool = false
  private var size: Int?

  /// - Parameter isGuided: Whether two programs in three are aimed at the premise of an invariant, in turn.
  package init(
    seed: UInt64, invariants: [Invariant] = Invariant.ofModel, profiles: [Profile] = Profile.named,
    isGuided: Bool = true
  ) {
    self.seed = seed
    self.invariants = invariants
    self.profiles = profiles
    let turns = invariants.indices.flatMap { repeatElement($0, count: invariants[$0].aim.turns) }
    // Those that take no turn among others still get one each when they are alone.
    aims = !isGuided ? [] : turns.isEmpty ? Array(invariants.indices) : turns
  }

  /// One in which every case keeps to an invariant's aim and to its profiles.
  init(seed: UInt64, only invariant: Invariant, size: Int?) {
    self.init(seed: seed, invariants: [invariant], profiles: invariant.profiles)
    alwaysAims = true
    self.size = size
  }

  func recipe(_ caseNumber: Int) -> Recipe {
    let number = caseNumber / Self.casesPerProgram
    let choices = Choices(seed: StableHash.mix(seed) &+ UInt64(number))
    let aim =
      aims.isEmpty || (number % 3 == 2 && !alwaysAims)
      ? nil : aims[(number - number / 3) % aims.count]
    var generator = ScenarioGenerator(
      aim: aim.map { invariants[$0].aim } ?? Aim(),
      size: size ?? choices.int(in: 1...Self.largestSize(at: number)))
    generator.aim.without.formUnion(excluded)
    // The other profiles each differ from these in little, and so get fewer cases.
    let weights = profiles.map { profile in
      aim.map { invariants[$0].profiles.contains(profile) } == false
        ? 0 : profile == .equatableFirst || profile == .measured ? 3 : 1
    }
    let programSeed = choices.random(upTo: .max)
    let own = Choices(seed: programSeed &+ UInt64(caseNumber) &+ 1)
    return Recipe(
      programSeed: programSeed, seed: own.random(upTo: .max), aim: aim, generator: generator,
      profile: profiles[own.index(weightedBy: weights)])
  }

  /// The stream's programs in order, each with steps that all run under the default profile.
  ///
  /// - Throws: ``Refusal``
  package func program(_ number: Int) throws -> Program {
    let recipe = recipe(number * Self.casesPerProgram)
    return try recipe.generator.make(Choices(seed: recipe.programSeed))
  }

  /// Small programs are quick and find most things, so the limit rises by one each time that the
  /// number of programs doubles.
  package static func largestSize(at number: Int) -> Int {
    min(12, 3 + Int.bitWidth - (number / 50_000 + 1).leadingZeroBitCount)
  }
}
