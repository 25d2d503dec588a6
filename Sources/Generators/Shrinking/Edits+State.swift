import DiffModel

// A reader follows a `@State` more easily than a model or an environment, so each is tried as one.
extension Edits {
  /// Gives a view the properties of a model that it owns, as state of its own.
  static func hoistModels(_ scenario: Scenario) -> [Edit] {
    scenario.types.filter(\.type.isView).flatMap { index, view in
      view.members.compactMap(\.property).compactMap { holder -> Edit? in
        guard case .call(let callee, [])? = holder.initial?.kind,
          let model = scenario.types.first(where: { $0.type.name == callee.identifier })?.type
        else { return nil }
        return { hoist(model, heldBy: holder.name, into: index, in: scenario) }
      }
    }
  }

  private static func hoist(
    _ model: TypeDeclaration, heldBy holder: String, into index: Int, in scenario: Scenario
  ) -> Scenario {
    let properties = model.members.compactMap(\.property).filter { $0.getter == nil }
    var taken = Set(scenario.declarations[index].type?.members.map(\.name) ?? [])
    let names = Dictionary(properties.map { ($0.name, Names.claim([$0.name], in: &taken)) }) { $1 }
    let hoisted = scenario.updatingType(at: index) { view in
      view.members.removeAll { $0.name == holder }
      view.members.insert(
        contentsOf: properties.map { .property($0.asState(named: names[$0.name] ?? $0.name)) },
        at: 0)
    }
    return Rewriter(expressions: { expr in
      guard case .member(let base, let property) = expr.kind, let name = names[property] else {
        return
      }
      switch base.kind {
      case .name(holder): expr = .name(name)
      case .name("$" + holder): expr = .name("$" + name)
      case .member(let view, holder): expr = view.member(name)
      default: break
      }
    }).rewrite(hoisted)
  }

  /// Replaces a class that has one property with that property: as state where the object was
  /// owned, and as a value or a binding where it was passed.
  static func unwrapModels(_ scenario: Scenario) -> [Edit] {
    scenario.types.flatMap { index, type -> [Edit] in
      let stored = type.members.compactMap(\.property).filter { $0.getter == nil }
      guard !type.isView, stored.count == 1, let initial = stored[0].initial,
        let inner = stored[0].type ?? Tidier.literalType(of: initial)
      else { return [] }
      return [false, true].map { passesBinding in
        {
          var result = rehousing(type.name, asBinding: passesBinding, in: scenario)
          result = Rewriter(expressions: { expr in
            if expr == Expr.name(type.name).call() { expr = initial }
          }).rewrite(result)
          return unwrap(typeAt: index, to: stored[0].name, inner, in: result)
        }
      }
    }
  }

  /// Changes the wrapper of each view's property that holds a model.
  private static func rehousing(_ model: String, asBinding: Bool, in scenario: Scenario) -> Scenario
  {
    var result = scenario
    for (index, view) in scenario.types where view.isView {
      for (position, member) in view.members.enumerated() {
        guard var property = member.property, property.getter == nil,
          property.type == .named(model) || property.initial == Expr.name(model).call()
        else { continue }
        let isPassed = property.initial == nil
        if isPassed {
          property.heading = Heading(attributes: asBinding ? ["Binding"] : [])
          property.isMutable = asBinding
        } else {
          property = property.asState(named: property.name)
        }
        result = result.updatingType(at: index) { $0.members[position] = .property(property) }
        guard isPassed, asBinding else { continue }
        result = editingArguments(of: view.name, in: result) { arguments in
          for (place, argument) in arguments.enumerated() where argument.label == property.name {
            arguments[place].value =
              argument.value.identifier.map { .name("$" + $0) } ?? argument.value
          }
        }
      }
    }
    return result
  }

  /// Gives a view what it took from the environment: as an input, or else as state of its own.
  static func replaceEnvironment(_ scenario: Scenario) -> [Edit] {
    scenario.types.flatMap { index, view in
      view.members.enumerated().flatMap { position, member -> [Edit] in
        guard let property = member.property,
          let source = EnvironmentSource(of: property, in: scenario)
        else { return [] }
        func replacing(with new: PropertyDeclaration) -> Scenario {
          source.removingWriters(
            from: scenario.updatingType(at: index) { $0.members[position] = .property(new) })
        }
        return source.values.flatMap { value -> [Edit] in
          let wrapper = property.heading.has("EnvironmentObject") ? ["ObservedObject"] : []
          let input = PropertyDeclaration(
            property.name, heading: Heading(attributes: wrapper), isMutable: !wrapper.isEmpty,
            type: source.type)
          var own = input.asState(named: property.name)
          own.initial = value
          if !wrapper.isEmpty { own.heading = Heading(attributes: ["StateObject"]) }
          let earlierInputs = Set(view.members.prefix(position).map(\.name))
          let passed: Edit = {
            editingArguments(of: view.name, in: replacing(with: input)) { arguments in
              let place = arguments.prefix { earlierInputs.contains($0.label ?? "") }.count
              arguments.insert(Argument(property.name, value), at: place)
            }
          }
          return [passed, { replacing(with: own) }]
        }
      }
    }
  }

  private static func editingArguments(
    of view: String, in scenario: Scenario, _ edit: @escaping (inout [Argument]) -> Void
  ) -> Scenario {
    Rewriter(expressions: { expr in
      guard case .call(Expr.name(view), var arguments) = expr.kind else { return }
      edit(&arguments)
      expr = Expr.name(view).call(arguments)
    }).rewrite(scenario)
  }
}

/// Where a property's value can come from, if that is the environment.
private struct EnvironmentSource {
  /// Nil for an object.
  private let key: Expr?
  let type: TypeSyntax?
  /// What is put there anywhere in the scenario, and then the default.
  private(set) var values: [Expr] = []

  init?(of property: PropertyDeclaration, in scenario: Scenario) {
    guard let attribute = property.heading.attributes.first, attribute.name.hasPrefix("Environment")
    else { return nil }
    let argument = attribute.argument
    var fallback: Expr?
    if case .keyPath(let path)? = argument?.kind {
      let entry = scenario.types.filter { $0.type.name == "EnvironmentValues" }
        .flatMap(\.type.members).first { [$0.name] == path }?.property
      key = argument
      fallback = entry?.initial
      type = entry?.type ?? fallback.flatMap(Tidier.literalType)
    } else {
      key = nil
      type = property.type ?? argument?.base?.identifier.map(TypeSyntax.named)
    }
    let root = scenario.header.root.map { [$0.statement].expressions } ?? []
    values = ((scenario.declarations.allExpressions + root).map(value) + [fallback]).compactMap(
      \.self)
  }

  private func value(writtenBy expr: Expr) -> Expr? {
    guard let (_, name, arguments) = expr.modifierCall, name.hasPrefix("environment"),
      arguments.dropLast().first?.value == key
    else { return nil }
    return arguments.last?.value
  }

  func removingWriters(from scenario: Scenario) -> Scenario {
    Rewriter(expressions: { expr in
      if value(writtenBy: expr) != nil, let view = expr.modifierCall?.0 { expr = view }
    }).rewrite(scenario)
  }
}

extension PropertyDeclaration {
  fileprivate func asState(named name: String) -> PropertyDeclaration {
    PropertyDeclaration(
      name, heading: Heading(attributes: ["State"]), isMutable: true, type: type, initial: initial)
  }
}
