import DiffModel

/// Generates the enums, structs and classes that a scenario's views hold.
struct ModelGenerator {
  private enum Kind: CaseIterable {
    case structure, enumeration, box, observable, observableObject, untracked
  }

  private typealias Field = (name: String, type: TypeSyntax)

  private let choices: Choices
  private let features: Features
  private var declarations: [TypeDeclaration] = []
  private var equatableNames: Set<String> = ["Int", "Bool", "String", "Double", "UUID"]
  private var taken: Set<String> = []

  static func make(features: Features, size: Int, _ choices: Choices) -> [Declaration] {
    var generator = ModelGenerator(choices: choices, features: features)
    let needs: [Features] = [
      .structs, .enums, .boxes, .observables, .observableObjects, .untracked,
    ]
    // Values first, so that objects can hold them; then a second round, so that each can hold each.
    for round in 0..<(size > 4 ? 3 : 2) {
      for (kind, need) in zip(Kind.allCases, needs) where features.contains(need) {
        let isNested = kind == .observableObject && features.contains(.forwarding)
        if round == 0
          || choices.chance(isNested ? 70 : kind == .structure ? 45 : kind == .enumeration ? 0 : 10)
        {
          generator.add(kind)
        }
      }
    }
    return generator.declarations.map(Declaration.type)
  }

  private init(choices: Choices, features: Features) {
    self.choices = choices
    self.features = features
  }

  private mutating func add(_ kind: Kind) {
    switch kind {
    case .enumeration:
      var type = TypeDeclaration(.enumeration, Names.claim(Names.enums, in: &taken))
      type.cases = Names.cases.prefix(choices.int(in: 2...3)).map(EnumCase.init)
      finish(type, isEquatable: true)
    case .structure: addStruct()
    case .box: addBox()
    case .observable, .observableObject, .untracked: addObject(kind)
    }
  }

  private mutating func finish(_ type: TypeDeclaration, isEquatable: Bool) {
    declarations.append(type)
    if isEquatable { equatableNames.insert(type.name) }
  }

  private func makeFields(count: ClosedRange<Int>) -> [Field] {
    var names: Set<String> = []
    // The writer and the reader of an environment value disagree only about plain data.
    let isPlain = features.isSuperset(of: [.environment, .partialEquality]) && choices.chance(60)
    // What is assigned to an object's property, or watched there, matters most if it is not a leaf.
    let nests =
      features.isSuperset(of: [.boxes, .observables])
      || features.isSuperset(of: [.effects, .partialEquality])
    return (0..<choices.int(in: count)).map { _ in
      var type = TypeSyntax.named(
        features.contains(.doubles) && choices.chance(50)
          ? "Double" : choices.oneOf("Int", "Bool", isPlain ? "Int" : "String", "Int"))
      if choices.chance(nests ? 60 : 35), let model = choices.pick(declarations.suffix(2)) {
        type = .named(model.name)
      }
      if features.contains(.lists), choices.chance(20) {
        type = .array(type)
      } else if features.contains(.optionals), choices.chance(20) {
        type = .optional(type)
      }
      return (Names.claim(Names.properties(of: type), in: &names), type)
    }
  }

  private func test(for type: TypeSyntax) -> Operator? {
    switch type {
    case .named(let name) where equatableNames.contains(name): .equal
    case .named(let name):
      declarations.contains { $0.name == name && $0.kind == .reference } ? .identical : nil
    case .optional(let wrapped): test(for: wrapped)
    case .array(let element): test(for: element) == .equal ? .equal : nil
    default: nil
    }
  }

  private func operands(_ fields: [Field]) -> [EqualityKind.Operand] {
    fields.map { EqualityKind.Operand(name: $0.name, test: test(for: $0.type)) }
  }

  private mutating func addStruct() {
    var type = TypeDeclaration(.structure, Names.claim(Names.structs, in: &taken))
    var fields = makeFields(count: 1...3)
    if choices.chance(features.contains(.lists) ? 70 : 25) {
      let isFresh = features.contains(.freshValues) && choices.chance(40)
      fields.insert(("id", .named(isFresh ? "UUID" : "Int")), at: 0)
      type.conformances = ["Identifiable"]
      if features.contains(.partialEquality), choices.chance(20) {
        fields.append(("version", .named("Int")))
      }
    }
    type.members = fields.map {
      .property(PropertyDeclaration($0.name, isMutable: $0.name != "id", type: $0.type))
    }
    let equality = EqualityKind.choose(
      for: operands(fields), features: features.subtracting(.macro), choices)
    equality?.apply(to: &type, operands: operands(fields), choices)
    let areLeaves = fields.allSatisfy { ["Int", "Bool", "String"].contains($0.type.name) }
    if equality != nil, areLeaves, features.contains(.ids), choices.chance(50) {
      type.conformances.append("Hashable")
    }
    finish(type, isEquatable: equality != nil)
  }

  private func makeClass(_ name: String, _ fields: [Field], wrapper: String?, isMutable: Bool)
    -> TypeDeclaration
  {
    let properties = fields.map { field in
      let attribute =
        wrapper == "Published" && features.contains(.untracked) && choices.chance(25)
        ? nil : wrapper
      let heading = Heading(attributes: attribute.map { [$0] } ?? [])
      return Declaration.property(
        PropertyDeclaration(field.name, heading: heading, isMutable: isMutable, type: field.type))
    }
    let initializer = FunctionDeclaration(
      "init", parameters: fields.map { .init(label: $0.name, name: $0.name, type: $0.type) },
      body: fields.map { .assign(Expr.name("self").member($0.name), .name($0.name)) })
    return TypeDeclaration(.reference, name, members: properties + [.function(initializer)])
  }

  /// An immutable class, and often a struct around it that replaces it on each write.
  private mutating func addBox() {
    let fields = makeFields(count: 1...1)
    var storage = makeClass(
      Names.claim(["Storage"], in: &taken), fields, wrapper: nil, isMutable: false)
    let isEquatable = features.contains(.equality) && choices.chance(20)
    if isEquatable {
      EqualityKind.complete.apply(to: &storage, operands: operands(fields), choices)
    }
    finish(storage, isEquatable: isEquatable)
    guard choices.chance(50) else { return }
    let (name, type) = fields[0]
    let replace = FunctionDeclaration(
      "update", heading: Heading(modifiers: ["mutating"]),
      parameters: [.init(label: nil, name: "value", type: type)],
      body: [
        .assign(.name("storage"), Expr.name(storage.name).call([Argument(name, .name("value"))]))
      ]
    )
    let members: [Declaration] = [
      .property(PropertyDeclaration("storage", isMutable: true, type: .named(storage.name))),
      .function(replace),
    ]
    finish(
      TypeDeclaration(.structure, Names.claim(["Box"], in: &taken), members: members),
      isEquatable: false)
  }

  /// Has a class announce a property by hand, or pass on what an object inside it announces.
  private func addForwarding(to type: inout TypeDeclaration, _ fields: [Field]) {
    func send(by object: Expr) -> [Stmt] {
      [object.member("objectWillChange").member("send").call().statement]
    }
    if choices.chance(60), var first = type.members[0].property {
      first.heading = Heading()
      if choices.chance(50) {
        first.willSet = send(by: .name("self"))
      } else {
        first.didSet = send(by: .name("self"))
      }
      type.members[0] = .property(first)
    }
    let inner = fields.first { field in
      declarations.contains {
        .named($0.name) == field.type && $0.conformances.contains("ObservableObject")
      }
    }
    guard let inner, var initializer = type.members[fields.count].function else { return }
    var handler = ClosureSyntax(parameters: ["_"], body: send(by: Expr(.chained(.name("self")))))
    handler.captures = [.init("self", .name("self"), ownership: "weak")]
    let sink = Expr.name(inner.name).member("objectWillChange").member("sink")
    initializer.body.append(
      .assign(
        .name("forwarding"), sink.call([Argument(nil, Expr(.closure(handler)), isTrailing: true)])))
    type.members[fields.count] = .function(initializer)
    let bag = PropertyDeclaration(
      "forwarding", heading: Heading(modifiers: ["private"]), isMutable: true,
      type: .optional(.named("AnyCancellable")))
    type.members.insert(.property(bag), at: fields.count)
  }

  private mutating func addObject(_ kind: Kind) {
    var fields = makeFields(count: 1...3)
    if kind == .observableObject, features.contains(.forwarding),
      let inner = declarations.last(where: { $0.conformances.contains("ObservableObject") })
    {
      fields.append(("inner", .named(inner.name)))
    }
    var type = makeClass(
      Names.claim(Names.classes, in: &taken), fields,
      wrapper: kind == .observableObject ? "Published" : nil, isMutable: true)
    if kind == .observableObject { type.conformances = ["ObservableObject"] }
    if kind == .observableObject, features.contains(.forwarding) {
      addForwarding(to: &type, fields)
    }
    if kind == .observable {
      type.heading = Heading(attributes: ["Observable"])
      if features.contains(.untracked), choices.chance(30), var first = type.members[0].property {
        first.heading = Heading(attributes: ["ObservationIgnored"])
        type.members[0] = .property(first)
      }
    }
    if features.contains(.closures), let counter = fields.first(where: { $0.type == .named("Int") })
    {
      type.members.append(
        .function(
          FunctionDeclaration("advance", body: [.assign(.name(counter.name), .int(1), by: .add)])))
    }
    let isEquatable =
      features.contains(.partialEquality) && choices.chance(kind == .observableObject ? 60 : 12)
    if isEquatable { EqualityKind.partial.apply(to: &type, operands: operands(fields), choices) }
    finish(type, isEquatable: isEquatable)
  }
}
