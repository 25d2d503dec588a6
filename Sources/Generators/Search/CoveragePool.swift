import DiffModel

/// The cases that reached something new, kept to be mutated and spliced.
package struct CoveragePool: Codable, Sendable {
  private struct Entry: Codable {
    let number: Int
    let recipe: Recipe
  }

  /// A case may build only on cases at least this far back. That many can then be in flight at
  /// once, and what each one is does not depend on which finishes first.
  package static let lag: Int = 256
  package static let capacity: Int = 512

  private var entries: [Entry] = []
  private var reached: Set<UInt32> = []

  package init() {}

  /// How many combinations of rule, construct and outcome have been reached.
  package var coverage: Int { reached.count }
  package var count: Int { entries.count }

  /// Takes the cases in order.
  package mutating func consider(
    _ recipe: Recipe, number: Int, choices: Script, reaching features: [UInt32]
  ) {
    let before = reached.count
    reached.formUnion(features)
    guard reached.count > before else { return }
    var kept = recipe
    kept.script = choices
    entries.append(Entry(number: number, recipe: kept))
    if entries.count > Self.capacity + Self.lag { entries.removeFirst() }
  }

  func mutant(forCase number: Int, _ choices: Choices) -> Recipe? {
    let eligible = entries.prefix { $0.number < number - Self.lag }.suffix(Self.capacity)
    guard var recipe = choices.pick(eligible)?.recipe, let other = choices.pick(eligible)?.recipe,
      !recipe.script.values.isEmpty
    else { return nil }
    let length = recipe.script.values.count
    switch choices.index(weightedBy: [3, 2, 1]) {
    case 0:
      // The steps come last, so this mostly keeps the program and takes other steps on it.
      recipe.script.values.removeLast(choices.int(in: (length / 8)...(length / 2)))
    case 1:
      // A choice out of range is made again at random.
      for _ in 0..<choices.int(in: 1...4) {
        recipe.script.values[choices.int(in: 0...(length - 1))] = -1
      }
    default:
      let cut = choices.int(in: 0...(length - 1))
      recipe.script.values = Array(
        recipe.script.values.prefix(cut) + other.script.values.dropFirst(cut))
    }
    return recipe
  }
}

extension Trial {
  /// The combinations of rule, construct and outcome that the runs so far have reached.
  package var coverage: Set<UInt32> {
    var reached: Set<UInt32> = []
    let constructs = program.types.map(Self.constructs)
    for transcript in transcripts {
      guard let heap = transcript.simulation?.interpreter.heap else { continue }
      let profile = StableHash(transcript.profile.name)
      func reach(_ parts: Int...) {
        var hash = profile
        for part in parts { hash.combine(part) }
        reached.insert(UInt32(truncatingIfNeeded: hash.value))
      }
      for frame in transcript.frames.dropFirst() {
        for visit in frame.update.visits {
          let triggers = visit.triggers.reduce(0) { bits, trigger in
            if case .write(let address) = trigger {
              bits | 2 << heap[address].kind.rawValue
            } else {
              bits | 1
            }
          }
          let commits = frame.update.commits[visit.commits].reduce(0) { $0 | 1 << $1.kind.rawValue }
          let rule =
            visit.comparison.map { Int(truncatingIfNeeded: StableHash($0.rule.description).value) }
            ?? 0
          let depth = visit.comparison.map { $0.isEqual ? -1 : min($0.components.count, 4) } ?? -2
          reach(0, constructs[visit.type], rule, depth, triggers)
          reach(1, rule, depth, triggers, commits)
        }
        for stale in frame.staleness {
          let kind = stale.mismatch.kind
          reach(
            2, constructs[stale.culprit.type], kind == .content ? 0 : kind == .action ? 1 : 2,
            stale.culprit === stale.shown ? 0 : 1)
        }
      }
    }
    return reached
  }

  /// A bit for each kind of wrapper that a view has, and its kind of `==`.
  private static func constructs(of type: TypeInfo) -> Int {
    let equality =
      if case .written = type.equality { 3 } else {
        !type.isEquatable ? 0 : type.equality.isSynthesized ? 1 : 2
      }
    return type.fields.reduce(equality) { $0 | 4 << $1.wrapper.rawValue }
  }
}
