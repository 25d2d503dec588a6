import DiffModel
import Generators

extension App {
  /// The members that the model, or a protocol, may ask for though no code of the app's does.
  private static let implied: Set<String> = ["==", "hash", "id", "defaultValue"]

  /// The source without the code that a route never runs, and the types that this leaves unused.
  func slice(for route: AppRoute) -> Scenario? {
    let footprint = Footprint()
    guard replay(route, footprint: footprint) != nil, let view = view(at: route.setting.view) else {
      return nil
    }
    let ran = Set(footprint.functions.map { program.functions[$0].origin.position })

    /// - Parameter named: What is kept as a stub though it never ran, since a closure captures what it names.
    func slice(_ declaration: Declaration, in owner: TypeDeclaration?, named: Set<String>)
      -> Declaration?
    {
      let isKept =
        ran.contains(declaration.origin.position) || Self.implied.contains(declaration.name)
        || owner?.kind == .protocol || owner?.name == "EnvironmentValues"
      switch declaration {
      case .type(var type):
        type.members = type.members.compactMap { slice($0, in: type, named: named) }
        return .type(type)
      case .property(let property) where property.getter == nil:
        let isShared = owner == nil || property.heading.isStatic
        return isKept || !isShared
          || property.initial.map { ran.contains($0.origin.position) } ?? true ? declaration : nil
      case .property, .function:
        return isKept
          ? declaration
          : declaration.isBody || (named.contains(declaration.name) && !declaration.isInitializer)
            ? declaration.stubbed : nil
      case .alias(let alias):
        return owner == nil && alias.type?.name?.hasSuffix("." + alias.name) == true
          ? nil : declaration
      case .skipped: return nil
      }
    }
    func whole(named: Set<String>) -> Scenario {
      var scenario = Scenario(
        declarations: source.declarations.compactMap { slice($0, in: nil, named: named) })
      // Here the root only says where reach starts.
      scenario.header.root = Expr.qualified(view.name).call()
      return withoutModuleNames(scenario).withoutUnreachableDeclarations
    }
    return whole(named: whole(named: []).mentionedNames())
  }

  /// A scenario is one module, so `Models.Status` is `Status` there.
  private func withoutModuleNames(_ scenario: Scenario) -> Scenario {
    let modules = source.modules.subtracting(program.types.map(\.name))
    var result = Rewriter(expressions: { expr in
      guard case .member(let base, let name) = expr.kind,
        base.identifier.map(modules.contains) == true,
        name.first?.isUppercase == true
      else { return }
      expr.kind = .name(name)
    }).rewrite(scenario)
    result.declarations = result.declarations.map { declaration in
      declaration.replacingTypeNames { name in
        let parts = name.split(separator: ".", maxSplits: 1).map(String.init)
        return .named(parts.count == 2 && modules.contains(parts[0]) ? parts[1] : name)
      }
    }
    return result
  }
}

extension Declaration {
  /// A function or a computed property with the same signature, and no code.
  var stubbed: Declaration {
    func code(giving result: TypeSyntax?) -> [Stmt] {
      guard let result else { return [] }
      return [
        Expr.name(isBody || result == .someView ? "EmptyView" : "fatalError").call().statement
      ]
    }
    if var function {
      function.body = code(giving: function.result)
      function.setter = function.setter.map { _ in [] }
      return .function(function)
    }
    guard var property else { return self }
    property.getter = code(giving: property.type)
    property.setter = property.setter.map { _ in [] }
    return .property(property)
  }
}
