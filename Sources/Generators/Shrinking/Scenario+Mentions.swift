import DiffModel

extension Declaration {
  /// Rewrites the types in its signatures.
  package func replacingTypeNames(_ replace: (String) -> TypeSyntax) -> Declaration {
    switch self {
    case .type(var type):
      type.members = type.members.map { $0.replacingTypeNames(replace) }
      type.conformances = type.conformances.map { replace($0).name ?? $0 }
      for (index, requirement) in type.generics.requirements.enumerated() {
        type.generics.requirements[index].constraint = requirement.constraint.replacingNames(
          replace)
      }
      for (index, enumCase) in type.cases.enumerated() {
        for (position, part) in enumCase.payload.enumerated() {
          type.cases[index].payload[position].type = part.type.replacingNames(replace)
        }
      }
      return .type(type)
    case .property(var property):
      property.type = property.type?.replacingNames(replace)
      return .property(property)
    case .function(var function):
      function.result = function.result?.replacingNames(replace)
      for (index, parameter) in function.parameters.enumerated() {
        function.parameters[index].type = parameter.type.replacingNames(replace)
      }
      return .function(function)
    case .alias(var alias):
      alias.type = alias.type?.replacingNames(replace)
      return .alias(alias)
    case .skipped: return self
    }
  }

  /// The names that it mentions, as values or as types.
  package var mentions: Set<String> {
    var names: Set<String> = []
    _ = Rewriter(expressions: { if let name = $0.identifier { names.insert(name) } }).rewrite(self)
    _ = replacingTypeNames { .named(names.insert($0).memberAfterInsert) }
    return names
  }
}

extension Stmt {
  /// Whether it names a property: bare, after a dot, as a binding or in a key path.
  package func mentions(_ name: String) -> Bool {
    [self].expressions.contains { expr in
      switch expr.kind {
      case .name(let found), .member(_, let found): found == name || found == "$" + name
      case .keyPath(let names): names.contains(name)
      default: false
      }
    }
  }
}

extension Scenario {
  /// While views come and go, "the one that no other builds" would keep changing.
  var withExplicitRoot: Scenario {
    guard header.root == nil, let root = (try? Program(self))?.impliedRoot else { return self }
    var result = self
    result.header.root = Expr.name(root).call()
    return result
  }

  /// An `init` that drops an argument is shorter than one that stores it, and misleads the reader.
  var ignoredParameters: Int {
    types.flatMap(\.type.members).compactMap(\.function).filter { $0.isInitializer }.reduce(0) {
      count, initializer in
      let names = initializer.body.expressions.compactMap(\.identifier)
      return count + initializer.parameters.count { !names.contains($0.name) }
    }
  }

  /// Without the statements of steps that match, and any step that this leaves empty.
  func removingFromSteps(where matches: (Stmt) -> Bool) -> Scenario {
    var result = self
    result.steps = steps.compactMap { step in
      guard case .statements(let body) = step.action else { return step }
      var step = step
      step.action = .statements(body.filter { !matches($0) })
      return step.action == .statements([]) ? nil : step
    }
    return result
  }

  package func updatingType(at index: Int, _ update: (inout TypeDeclaration) -> Void) -> Scenario {
    guard var type = declarations[index].type else { return self }
    var result = self
    update(&type)
    result.declarations[index] = .type(type)
    return result
  }

  package var types: [(index: Int, type: TypeDeclaration)] {
    declarations.enumerated().compactMap { index, declaration in
      declaration.type.map { (index, $0) }
    }
  }
}
