import DiffModel

/// Gives what is left of a shrunk scenario the first names that the generator would have used, so
/// that one failure found twice reads the same.
package enum Tidier {
  static func tidy(_ scenario: Scenario, includingProperties: Bool) -> Scenario {
    var taken: Set<String> = []
    var names: [String: String] = [:]
    let types = scenario.types.map(\.type).filter { $0.kind != .extension }
    let root =
      (try? Program(scenario))?.impliedRoot
      ?? scenario.header.root.flatMap { [$0.statement].expressions.first?.identifier }
    if let root { names[root] = Names.claim(Names.views, in: &taken) }
    for type in types.reversed() where names[type.name] == nil {
      names[type.name] = Names.claim(candidates(for: type), in: &taken)
    }
    for property in types.flatMap(\.members).compactMap(\.property)
    where includingProperties && property.getter == nil && names[property.name] == nil
      && !["id", "version", "defaultValue"].contains(property.name)
    {
      guard
        let type = (property.type ?? property.initial.flatMap(literalType))?.replacingNames({
          .named(names[$0] ?? $0)
        })
      else { continue }
      names[property.name] = Names.claim(Names.properties(of: type), in: &taken)
    }
    return rename(scenario) { name in
      name.hasPrefix("$")
        ? "$" + (names[String(name.dropFirst())] ?? String(name.dropFirst())) : names[name] ?? name
    }
  }

  /// A name says what kind of thing it is, since a failure's title may be all that is read.
  private static func candidates(for type: TypeDeclaration) -> [String] {
    if ["Box", "Storage", "Coordinator"].contains(type.name) { return [type.name] }
    if type.conformances.contains("ViewModifier") { return Names.modifiers }
    if type.conformances.contains(where: { $0.hasSuffix("Representable") }) {
      return Names.representables
    }
    return switch type.kind {
    case _ where type.isView: Names.views
    case .enumeration: Names.enums
    case .structure: Names.structs
    case .protocol: [type.name]
    default: Names.classes
    }
  }

  static func literalType(of value: Expr) -> TypeSyntax? {
    switch value.kind {
    case .int: .named("Int")
    case .bool: .named("Bool")
    case .string: .named("String")
    case .double: .named("Double")
    case .call(let type, _), .member(let type, _): type.identifier.map(TypeSyntax.named)
    default: nil
    }
  }

  /// Changes each name of the scenario's own, wherever it stands.
  package static func rename(_ scenario: Scenario, by new: @escaping (String) -> String) -> Scenario
  {
    func rename(_ declaration: Declaration) -> Declaration {
      switch declaration {
      case .type(var type):
        (type.name, type.members) = (new(type.name), type.members.map(rename))
        return .type(type)
      case .property(var property):
        property.name = new(property.name)
        if property.type == .someView, property.getter == [] {
          property.getter = [Expr.name("EmptyView").call().statement]
        }
        return .property(property)
      case .function(var function):
        for (index, parameter) in function.parameters.enumerated() {
          function.parameters[index].label = parameter.label.map(new)
          function.parameters[index].name = new(parameter.name)
        }
        return .function(function)
      case .alias(var alias):
        alias.name = new(alias.name)
        return .alias(alias)
      case .skipped: return declaration
      }
    }
    let callable = scenario.types.map(\.type).flatMap { type in
      [type.name] + type.members.compactMap(\.function?.name)
    }
    let own = Set((callable + scenario.declarations.compactMap(\.function?.name)).map(new))
    // The labels of a call that the scenario does not declare are not its to change.
    func isOwn(_ callee: Expr) -> Bool {
      switch callee.kind {
      case .name(let name), .member(_, let name), .implicitMember(let name):
        own.contains(name) || name == "init" || name == "Self"
      default: false
      }
    }
    var result = Rewriter(
      expressions: { expr in
        switch expr.kind {
        case .name(let name): expr.kind = .name(new(name))
        case .member(let base, let name): expr.kind = .member(base, new(name))
        case .keyPath(let names):
          expr.kind = .keyPath(names.map(new))
          expr.keyPathRoot = expr.keyPathRoot.map(new)
        case .call(let callee, let arguments) where isOwn(callee):
          expr.kind = .call(
            callee,
            arguments.map { Argument($0.label.map(new), $0.value, isTrailing: $0.isTrailing) })
        case .closure(var closure):
          for (index, capture) in closure.captures.enumerated() {
            closure.captures[index].name = new(capture.name)
          }
          for (index, parameter) in closure.parameters.enumerated() {
            closure.parameters[index].name = new(parameter.name)
          }
          if closure.body.isEmpty, closure.parameters.count == 1 {
            closure.body = [Expr.name("EmptyView").call().statement]
          }
          expr.kind = .closure(closure)
        default: break
        }
      },
      blocks: { block in
        for (index, statement) in block.enumerated() {
          if case .declare(let name, let isMutable, let type, let value) = statement.kind {
            block[index].kind = .declare(
              name: new(name), isMutable: isMutable, type: type, value: value)
          } else if case .conditional(let tests, let then, let otherwise) = statement.kind {
            block[index].kind = .conditional(
              tests.map { test in
                var renamed = test
                renamed.binding = test.binding.map(new)
                return renamed
              }, then: then,
              otherwise: otherwise)
          }
        }
      }
    ).rewrite(scenario)
    result.declarations = result.declarations.map {
      rename($0).replacingTypeNames { .named(new($0)) }
    }
    return result
  }
}
