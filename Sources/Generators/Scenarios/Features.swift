/// The constructs that a generated scenario may use.
///
/// Each case switches a random share of them off. With everything always on, a scenario would be
/// a little of everything, and a mix that needs a lot of two things would hardly ever come up.
public struct Features: OptionSet, Sendable {
  public let rawValue: UInt64

  public init(rawValue: UInt64) {
    self.rawValue = rawValue
  }

  public static let structs: Features = bit(0)
  public static let enums: Features = bit(1)
  public static let optionals: Features = bit(2)
  public static let lists: Features = bit(3)
  /// Immutable classes, bare or inside a copy-on-write struct.
  public static let boxes: Features = bit(4)
  public static let observables: Features = bit(5)
  public static let observableObjects: Features = bit(6)
  /// Mutable objects that no view is subscribed to.
  public static let untracked: Features = bit(7)
  /// Synthesized and complete `==`.
  public static let equality: Features = bit(8)
  /// Partial, id-only, id-and-version and always-true `==`.
  public static let partialEquality: Features = bit(9)
  public static let macro: Features = bit(10)
  public static let closures: Features = bit(11)
  public static let buttons: Features = bit(12)
  public static let branches: Features = bit(13)
  public static let ids: Features = bit(14)
  public static let childState: Features = bit(15)
  public static let bindings: Features = bit(16)
  public static let environment: Features = bit(17)
  public static let erasedViews: Features = bit(18)
  public static let containers: Features = bit(19)
  public static let modifiers: Features = bit(20)
  public static let helpers: Features = bit(21)
  public static let freshValues: Features = bit(22)
  public static let multipleWrites: Features = bit(23)

  public static let effects: Features = bit(24)
  /// State that is copied from an input, and the ways to keep it up.
  public static let seededState: Features = bit(25)
  public static let customModifiers: Features = bit(26)
  /// Containers that store their content, and links, which store their destination.
  public static let storedContent: Features = bit(27)
  public static let presentations: Features = bit(28)
  public static let representables: Features = bit(29)
  /// `objectWillChange`, sent by hand or forwarded, and `.onReceive`.
  public static let forwarding: Features = bit(30)
  public static let constantRanges: Features = bit(31)
  /// `@AppStorage`, `@FocusState` and `UserDefaults`.
  public static let storage: Features = bit(32)
  /// `Double`s, with NaN and negative zero among them.
  public static let doubles: Features = bit(33)
  /// Computed properties, `filter` and `map`.
  public static let computedData: Features = bit(34)
  /// Stored content that has modifiers, rows or buttons.
  package static let richContent: Features = bit(35)
  public static let tasks: Features = bit(36)
  /// Views in a chain, each of which hands a closure on to the next.
  package static let relays: Features = bit(37)
  /// Inputs that a view stores and never reads.
  package static let unreadInputs: Features = bit(38)
  /// `withAnimation`, `await` and the identity transition.
  public static let transactions: Features = bit(39)
  /// Stacks, destinations, `dismiss`, tabs and timelines.
  public static let navigation: Features = bit(40)
  /// Subjects, operators and cancellables.
  public static let pipelines: Features = bit(41)
  /// Core Data and SwiftData.
  public static let stores: Features = bit(42)
  /// Tracking by hand, subclasses, observers, and wrappers that the source declares.
  public static let ownSources: Features = bit(43)
  /// Defaults that are objects, `transformEnvironment`, unwrapped bindings and modifiers on groups.
  package static let oddments: Features = bit(44)
  /// A body that writes tracked state, or an effect that never settles.
  package static let updateLoops: Features = bit(45)

  /// Enums with associated values, and tuples.
  public static let payloads: Features = bit(46)
  /// Dictionaries and sets.
  public static let dictionaries: Features = bit(47)
  /// Values of type `any P`.
  public static let protocols: Features = bit(48)
  public static let generics: Features = bit(49)
  /// Ids with their own `==` and `hash(into:)`.
  public static let hashing: Features = bit(50)
  /// Types with up to 27 properties, lists with up to 24 elements, and long bodies.
  public static let largeValues: Features = bit(51)
  /// A narrow, deep program in place of a screen. See ``ChainGenerator``.
  package static let chains: Features = bit(52)

  /// A screen has none of these.
  static let onlyInChains: Features = [
    .payloads, .dictionaries, .protocols, .generics, .hashing, .largeValues, .chains,
  ]

  /// A chain has none of these.
  static let onlyInScreens: Features = [
    .enums, .macro, .helpers, .forwarding, .doubles, .richContent, .relays, .unreadInputs,
    .updateLoops,
  ]

  /// These make a program go stale, after which less can be said of it.
  private static let harmful: Features = [
    .partialEquality, .untracked, .freshValues, .constantRanges,
  ]

  /// Each of these brings views of its own, which mix little with the rest. So they are rarer still.
  package static let frameworks: Features = [
    .navigation, .pipelines, .stores, .ownSources, .oddments,
  ]

  /// The features of a plain screen come first. Each of the others is on half as often.
  private static let plainCount: Int = 24
  private static let count: Int = 45

  /// What a feature is of no use without.
  private static let needs: [(Features, Features)] = [
    (.forwarding, .observableObjects), (.richContent, [.storedContent, .modifiers]),
    (.computedData, .lists),
  ]

  /// What the views of a feature are made of, whether or not that is switched on.
  private static let parts: [(Features, Features)] = [
    (.presentations, [.buttons, .childState]), (.seededState, [.effects, .childState]),
    (.forwarding, .observableObjects), (.relays, .closures),
    (.navigation, [.buttons, .childState, .effects, .environment, .presentations, .lists]),
    (.pipelines, [.buttons, .childState, .effects, .observableObjects]),
    (.stores, [.buttons, .effects, .environment, .lists, .ids]),
    (.ownSources, [.buttons, .childState, .observables, .observableObjects, .storage]),
    (.oddments, [.buttons, .childState, .observables, .environment, .optionals, .branches]),
  ]

  private static func bit(_ index: Int) -> Features { Features(rawValue: 1 << UInt64(index)) }

  static func random(_ choices: Choices) -> Features {
    let density = choices.oneOf(20, 30, 45)
    // Nearly every real screen has a button, and many have a list.
    var features: Features = [choices.chance(70) ? .buttons : [], choices.chance(15) ? .lists : []]
    for index in 0..<count {
      let share = index < plainCount ? 1 : frameworks.contains(bit(index)) ? 6 : 2
      if choices.chance(density / share) { features.insert(bit(index)) }
    }
    // A scenario that loops is a witness of nothing else, and pays a hundred times for all that is in it.
    return choices.chance(1) ? .updateLoops : features
  }

  /// A chain uses only a few of its features, so more of them are on.
  static func randomForChain(_ choices: Choices) -> Features {
    var features: Features = choices.chance(80) ? .buttons : []
    for feature in (0..<52).map(bit) where !onlyInScreens.contains(feature) {
      let percent = harmful.contains(feature) || frameworks.contains(feature) ? 40 : 65
      if choices.chance(percent) { features.insert(feature) }
    }
    return features
  }

  /// These, less some features and less any that would bring one of those with it.
  func avoiding(_ unwanted: Features) -> Features {
    let bringers = Self.parts.filter { !$1.isDisjoint(with: unwanted) }.map(\.0)
    return subtracting(unwanted).subtracting(Features(bringers))
  }

  /// These, and what they are of no use without.
  var completed: Features {
    Self.needs.reduce(self) { contains($1.0) ? $0.union($1.1) : $0 }
  }
}

/// Steers the generator toward a premise.
public struct Aim: Sendable {
  /// What every case may use.
  public var with: Features = []
  /// What none may. The rest is left to chance.
  public var without: Features = []
  /// Rare mixes that only this invariant can judge. Each aimed program gets one, or none.
  var mixes: [Features] = []

  public init(with: Features = [], without: Features = []) {
    self.with = with
    self.without = without
  }

  /// Leaves to chance only what is `allowed`, for a premise that anything else would dilute.
  public init(with: Features, allowing allowed: Features) {
    self.init(with: with, without: Features(rawValue: .max).subtracting([with, allowed]))
  }

  func mixing(_ mixes: Features...) -> Aim {
    var aim = self
    aim.mixes = mixes
    return aim
  }
}
