import DiffModel

/// The programs that differ from a scenario by one refactoring. Each is nil if it does not apply,
/// and throws if it is refused.
package struct Twins {
  static let extractedView: String = "MovedView"

  let program: Program

  var scenario: Scenario { program.scenario.withoutExpectations }

  package init(_ program: Program) {
    self.program = program
  }

  /// With a property that nothing reads left out of one `==`.
  func excludingUndrawn() throws -> Program? {
    try firstEdit { type, info in
      guard info.isEquatable, !info.isHashable, info.kind != .enumeration else { return false }
      let unread = info.fields.filter { $0.wrapper == .plain && !program.isRead($0) }
      guard !unread.isEmpty else { return false }
      if info.equality.isSynthesized {
        let terms = info.fields.filter { $0 !== unread[0] }.map { Expr.comparing($0.name) }
        type.members.append(.function(.equality(of: type.name, .conjunction(terms))))
        return true
      }
      guard let position = type.members.firstIndex(where: { $0.isEquality }),
        var function = type.members[position].function,
        function.body.count == 1, case .expression(let test) = function.body[0].kind,
        let term = unread.map({ Expr.comparing($0.name) }).first(where: test.conjuncts.contains)
      else { return false }
      function.body = [Expr.conjunction(test.conjuncts.filter { $0 != term }).statement]
      type.members[position] = .function(function)
      return true
    }
  }

  /// With every `ObservableObject` made `@Observable`.
  func observable() throws -> Program? { try withObservables().map { try Program($0) } }

  /// The same, unchecked.
  package func withObservables() -> Scenario? {
    // The macro passes over an observed object, but would have to compare a plain one.
    guard program.types.contains(where: { $0.tracking == .observableObject }),
      !program.types.contains(where: { type in
        type.declarations.first?.heading.has("Equatable") == true
          && type.fields.contains { $0.wrapper == .observedObject }
      })
    else { return nil }
    var usesProjections = false
    let observed = Set(
      program.types.flatMap(\.fields).filter { $0.observesObject || $0.wrapper == .published }.map {
        "$" + $0.name
      })
    var twin = Rewriter(expressions: { expr in
      if case .member(_, let name) = expr.kind,
        name == "objectWillChange" || observed.contains(name)
      {
        usesProjections = true
      }
      if let name = expr.identifier, name == "objectWillChange" || observed.contains(name) {
        usesProjections = true
      }
      if case .member(let base, "environmentObject") = expr.kind {
        expr = base.member("environment")
      }
      if expr.identifier == "StateObject" { expr = .name("State") }
    }).rewrite(scenario)
    twin.declarations = twin.declarations.map { $0.type.map { .type(Self.migrate($0)) } ?? $0 }
    // An `@Observable` has no publishers, and its holder gives no bindings.
    return usesProjections ? nil : twin
  }

  private static func migrate(_ declaration: TypeDeclaration) -> TypeDeclaration {
    var type = declaration
    let isModel = type.conformances.contains("ObservableObject")
    if isModel {
      type.conformances.removeAll { $0 == "ObservableObject" }
      type.heading.attributes.append(AttributeSyntax("Observable"))
    }
    type.members = type.members.map { member in
      guard var property = member.property else { return member }
      if isModel, property.isMutable, property.getter == nil, !property.heading.has("Published") {
        property.heading.attributes.append(AttributeSyntax("ObservationIgnored"))
      }
      property.heading.attributes = property.heading.attributes.compactMap { attribute in
        switch (attribute.name, property.type) {
        case ("Published", _) where isModel, ("ObservedObject", _): nil
        case ("StateObject", _): AttributeSyntax("State")
        case ("EnvironmentObject", .named(let name)):
          AttributeSyntax("Environment", Expr.name(name).member("self"))
        default: attribute
        }
      }
      return .property(property)
    }
    return type
  }

  /// With the content of every body moved into a helper.
  func withHelpers() throws -> Program? {
    var twin = scenario
    for (index, declaration) in twin.declarations.enumerated() {
      guard var type = declaration.type, let (position, body) = Self.body(of: type),
        var helper = type.members[position].property, helper.type == .someView
      else { continue }
      // A body with a `return` is no builder, and nor is its helper.
      let attributes = body.contains(where: \.containsReturn) ? [] : ["ViewBuilder"]
      (helper.name, helper.heading) = ("movedContent", Heading(attributes: attributes))
      type.members[position] = Self.body([Expr.name(helper.name).statement])
      type.members.append(.property(helper))
      twin.declarations[index] = .type(type)
    }
    return twin.declarations == program.scenario.declarations ? nil : try Program(twin)
  }

  /// With a run of constant primitives, or of stacks of them, moved into a view of its own.
  func withExtractedView() throws -> (program: Program, owner: TypeIndex, primitives: Int)? {
    var moved: [Stmt] = []
    var owner: TypeIndex?
    func extracted() -> [Declaration] {
      let view = TypeDeclaration(
        .structure, Self.extractedView, conformances: ["View"], members: [Self.body(moved)])
      return [.type(view)]
    }
    let twin = try firstEdit(adding: extracted) { type, info in
      guard let (position, original) = Self.body(of: type),
        let start = original.firstIndex(where: { Self.constantPrimitives(in: $0) != nil })
      else { return false }
      var body = original
      moved = Array(body[start...].prefix { Self.constantPrimitives(in: $0) != nil })
      owner = info.index
      body.replaceSubrange(
        start..<start + moved.count, with: [Expr.name(Self.extractedView).call().statement])
      type.members[position] = Self.body(body)
      return true
    }
    guard let twin, let owner else { return nil }
    return (twin, owner, moved.compactMap(Self.constantPrimitives).reduce(0, +))
  }

  /// How many primitives a statement gives, if it mentions nothing of its view.
  private static func constantPrimitives(in statement: Stmt) -> Int? {
    guard case .expression(let view) = statement.kind,
      case .call(let callee, let arguments) = view.kind
    else { return nil }
    if ["Text", "Divider"].contains(callee.identifier) {
      return [statement].expressions.count(where: { $0.identifier != nil }) == 1 ? 1 : nil
    }
    guard ["VStack", "HStack", "Group"].contains(callee.identifier), arguments.count == 1,
      case .closure(let content) = arguments[0].value.kind
    else { return nil }
    let counts = content.body.compactMap(constantPrimitives)
    return counts.count == content.body.count ? counts.reduce(0, +) : nil
  }

  private static func body(of type: TypeDeclaration) -> (position: Int, statements: [Stmt])? {
    guard type.isView, let position = type.members.firstIndex(where: { $0.name == "body" }) else {
      return nil
    }
    return type.members[position].property?.getter.map { (position, $0) }
  }

  private static func body(_ statements: [Stmt]) -> Declaration {
    .property(PropertyDeclaration("body", isMutable: true, type: .someView, getter: statements))
  }

  /// The program with `edit` made to the first type that it accepts.
  private func firstEdit(
    adding extra: () -> [Declaration] = { [] }, _ edit: (inout TypeDeclaration, TypeInfo) -> Bool
  ) throws -> Program? {
    var twin = scenario
    for (index, declaration) in twin.declarations.enumerated() {
      guard var type = declaration.type, type.kind != .extension,
        let info = program.types.first(where: { $0.name == type.name }),
        edit(&type, info)
      else { continue }
      twin.declarations[index] = .type(type)
      twin.declarations += extra()
      return try Program(twin)
    }
    return nil
  }
}
