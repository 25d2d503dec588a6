import DiffModel

/// Generates a narrow, deep program: a few numbers, and a long way from each to the screen.
///
/// A ``ViewGenerator`` makes screens that look like real ones, and most of such a screen has nothing to
/// do with any one change. Here every part is a link in one chain, and any link can come inside any other:
///
///     home      where a number is kept      @State var model = Model(), as model.value[1]
///     layers    what is around its reader   a ForEach, in a sheet, in a modifier
///     route     how a child gets it         as an input, a binding or an environment value
///     carrier   what it travels in          a closure that captures an optional struct
///     leaf      what is done with it        a Text, a button, a representable
///
/// Since everything is an `Int` in the end, the links are written as text and need no types.
final class ChainGenerator {
  /// One way to go on, and how likely it is among those that the features allow.
  struct Link<Output> {
    let weight: Int
    let needs: Features
    let make: () -> Output

    init(_ weight: Int, _ needs: Features = [], make: @escaping () -> Output) {
      self.weight = weight
      self.needs = needs
      self.make = make
    }
  }

  /// Rows multiply what is inside them, and a branch may write it out twice.
  private static let mostLayers: Int = 8

  let choices: Choices
  let features: Features
  /// The features that were asked for. Links that need one are likelier.
  private let wanted: Features
  private var declarations: [String] = []
  private var names: Set<String> = []
  private var titles: Int = 0
  /// Which link was chosen last, by the function that chose it.
  private var latestLinks: [String: Int] = [:]

  static func make(features: Features, wanted: Features, size: Int, _ choices: Choices) -> Scenario
  {
    let generator = ChainGenerator(choices: choices, features: features, wanted: wanted)
    var scope = ChainScope(depth: choices.int(in: 1...min(1 + size, mostLayers)))
    while scope.numbers.count < 2 { generator.addHome(to: &scope) }
    generator.declareView(generator.name("Screen"), in: scope, body: generator.body(in: scope))
    return Scenario(
      declarations: Snippet.declarations(generator.declarations.joined(separator: "\n")))
  }

  private init(choices: Choices, features: Features, wanted: Features) {
    self.choices = choices
    self.features = features
    self.wanted = wanted
  }

  // MARK: Choosing

  /// One of the links that the features allow, and often the one that was chosen here last time.
  /// Mistakes hide where a thing is inside another of its kind, or beside one.
  func choose<Output>(_ links: Link<Output>..., place: String = #function) -> Output {
    let weights = links.map { link in
      guard features.contains(link.needs) else { return 0 }
      return link.needs.isDisjoint(with: wanted) ? link.weight : link.weight * 8
    }
    let again = latestLinks[place].flatMap { weights[$0] > 0 && choices.chance(25) ? $0 : nil }
    let chosen = again ?? choices.index(weightedBy: weights)
    latestLinks[place] = chosen
    return links[chosen].make()
  }

  /// `text`, or else nothing.
  func sometimes(_ percent: Int, _ needs: Features = [], _ text: @autoclosure () -> String)
    -> String
  {
    features.contains(needs) && choices.chance(percent) ? text() : ""
  }

  /// A few, and now and then many. Code that goes wrong past the eighth of something is rare, but there is some.
  func amount(_ usual: ClosedRange<Int>) -> Int {
    features.contains(.largeValues) && choices.chance(wanted.contains(.largeValues) ? 60 : 12)
      ? choices.int(in: 5...24) : choices.int(in: usual)
  }

  /// The number that came into scope last is the likeliest, so that a change goes all the way down.
  func number(in scope: ChainScope) -> ChainScope.Number {
    (choices.chance(50) ? scope.numbers.last : choices.pick(scope.numbers))
      ?? ChainScope.Number(read: "1")
  }

  func condition(in scope: ChainScope) -> String {
    number(in: scope).read + choices.oneOf(" % 2 == 0", " % 2 == 1", " > 1", " != 1")
  }

  // MARK: Declaring

  func name(_ stem: String) -> String { Names.claim([stem], in: &names) }

  /// As in `"Tap 3"`, with its quotes.
  func title(_ stem: String) -> String {
    titles += 1
    return "\"\(stem) \(titles)\""
  }

  func declare(_ text: String) { declarations.append(text) }

  /// - Parameter heading: As in `struct Row`.
  func declare(_ heading: String, conformances: [String] = [], members: [String]) {
    let list = conformances.isEmpty ? "" : ": " + conformances.joined(separator: ", ")
    declare("\(heading)\(list) {\n\(members.joined(separator: "\n"))\n}")
  }

  func declareView(_ name: String, in scope: ChainScope, body: String) {
    declare(
      "struct \(name)", conformances: ["View"] + scope.owner.conformances,
      members: scope.owner.members + ["var body: some View {\n\(body)\n}"])
  }

  /// A `==` for a type, which may leave out any of the properties. Nil for a type that is to have none.
  ///
  /// - Parameter isComplete: Whether those are all that the type holds.
  func equality(
    of type: String, comparing properties: [String], isComplete: Bool, isView: Bool = false
  ) -> String? {
    let compared: [String]? = choose(
      Link(5) { nil },
      Link(isComplete ? 4 : 0, .equality) { properties },
      Link(6, .partialEquality) { [self] in properties.filter { _ in choices.chance(40) } })
    return compared.map { names in
      let terms = names.map { "lhs.\($0) == rhs.\($0)" }
      // An effect that watched a value which is never equal would run whenever its body did.
      let isNeverEqual = isView && names.isEmpty && choices.chance(50)
      let test = terms.isEmpty ? String(!isNeverEqual) : terms.joined(separator: " && ")
      return "nonisolated static func == (lhs: \(type), rhs: \(type)) -> Bool { \(test) }"
    }
  }
}
